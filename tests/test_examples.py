import re
import runpy
from pathlib import Path

import nbformat
from nbclient import NotebookClient

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_the_bot_wins_most_games(capsys):
    runpy.run_path(EXAMPLES / "bot.py")
    assert int(re.fullmatch(r"Won (\d+) of 100 games.\n", capsys.readouterr().out)[1]) > 80


def test_the_tour_runs_and_its_results_draw_themselves():
    notebook = NotebookClient(nbformat.read(EXAMPLES / "tour.ipynb", 4), timeout=120).execute()
    shown = [
        output.data
        for cell in notebook.cells
        for output in cell.get("outputs", ())
        if "data" in output
    ]
    drawn = [data["text/html"] for data in shown if "text/html" in data]
    assert len(drawn) == len(shown) - 1
    assert any("Won." in html for html in drawn)
