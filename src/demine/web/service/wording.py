"""The engines' messages, less their advice about options of the command."""

import re

_REWORDED = {
    r" --(ignore-flags|visible) [^.]*\.": "",
    r" `demine move[^.]*\.": "",
    r"say so with --cut": "mark that side as cut",
    r"(write '.*' or use --mines-left \d+|give it with --mines-left)": "enter it under Mines left",
    r"Give it with --mines N": "Enter it under Mine total",
    r"(Give|give) it with --mines\.": r"\1 it under Mine total.",
    r"give its size with --board": "untick the cut sides",
    r"(?s):\n[0-9x!~\n]+$": ". Compare the two.",
    r"^(\d+ tiles? in doubt|The tiles file) ?.*": "",
    r", or use --lines": "",
    r"Say which with --from: .*flag\)\.": "Write x for a hidden cell and ! for a flag.",
}


def for_the_page(text: str) -> str:
    for old, new in _REWORDED.items():
        text = re.sub(old, new, text)
    return text
