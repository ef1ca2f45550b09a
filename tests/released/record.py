"""What some commands print.

`python tests/released/record.py`, with a release's Python, records them beside this file.
"""

import json
from pathlib import Path

from click.testing import CliRunner

from demine.cli import main

HERE = Path(__file__).parent
STUCK = "5 mines\nxxxxx\nx1xxx\nx3xxx\nxxxxx"
EASY = "3 mines\n001xx\n001xx\n012xx\n01xxx"
LAYOUT = "....*\n.....\n..*..\n*...."
FORMATS = ["grid", "json", "mine", "tatham", "text"]

# Only what a release may not change: boards, exact numbers and formats, and never a guess.
COMMANDS = [
    ("generate --board beginner --seed 1 --count 3 --json", ""),
    ("generate --board intermediate --seed 18446744073709551615 --json", ""),
    ("generate --board expert --seed 2 --start 0,0 --json", ""),
    ("generate --board 30x20/130 --seed 3 --json", ""),
    ("generate --board 8x8/25 --seed 4 --json", ""),
    *[
        (f"generate --board 12x9/22 --seed 5 --json {option}", "")
        for option in [
            *[f"--grade {grade}" for grade in ["single", "pair", "mine-count", "enumeration"]],
            *[f"--rules {rules}" for rules in ["wrap", "knight", "liar", "wrap,knight"]],
            *[f"--allow-guess --first-click {rule}" for rule in ["any", "safe", "opening"]],
        ]
    ],
    *[(f"convert --from grid --to {name}", LAYOUT) for name in FORMATS],
    ("check --from grid --start 0,0 --json", LAYOUT),
    ("hint --all --json", EASY),
    ("move --json", EASY),
    ("move", STUCK),
    ("odds --exact --json", STUCK),
    ("openings --board 4x3/2 --json", ""),
    ("solve --all --json", STUCK),
    ("solve --board 4x4/4 --first-click safe", ""),
    ("simulate --board 5x5/1 --games 3 --seed 1 --json", ""),
]


def run(command, text):
    result = CliRunner().invoke(main, command.split(), text, catch_exceptions=False)
    return {"status": result.exit_code, "output": result.stdout}


def write(name, records):
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in records.items())
    (HERE / name).write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    write("outputs.json", {command: run(command, text) for command, text in COMMANDS})
