"""The examples in the README and the docs print what they say, and their links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import demine

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {"demine": demine}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("page", pages_with("console"))
def test_command_examples(page, tmp_path):
    """A page's commands run in one folder. After `cat FILE`, the file holds what was shown."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    sessions = re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]
    assert sessions
    for session in sessions:
        command, _, expected = session.replace("\\\n", "").partition("\n")
        if (shown := re.fullmatch(r"cat (\S+)", command)) and not (tmp_path / shown[1]).exists():
            (tmp_path / shown[1]).write_text(expected)
            continue
        result = subprocess.run(
            command.replace("scripts/run", "demine"),
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert result.stdout.rstrip() == expected.rstrip(), f"{command}\n{result.stderr}"
        assert result.stdout or result.returncode == 0, f"{command}\n{result.stderr}"


@pytest.mark.parametrize(
    "page", [*PAGES, *ROOT.glob("core/*/README.md")], ids=lambda page: str(page.relative_to(ROOT))
)
def test_links(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
