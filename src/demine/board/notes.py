"""What an engine tells its caller: what happened, and a code for what can be done about it.

Each front end words that remedy as its own keyword, flag or control. Here are the library's words.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

Remedy: TypeAlias = Literal[
    "allow-guess",
    "confirm-both",
    "confirm-total",
    "confirm-whole",
    "cut",
    "estimate",
    "floats",
    "give-rules",
    "give-total",
    "hide-mines",
    "doubt-flags",
    "mines-left",
    "name-format",
    "name-tiles",
    "no-total",
    "one-at-a-time",
    "other-folder",
    "print-once",
    "whole-session",
]

# A sentence for each remedy that the front end offers. It may quote a fact, as in `{count}`.
Remedies: TypeAlias = Mapping[Remedy, str]

KEYWORDS: Remedies = {
    "allow-guess": "Allow guesses too, with no_guess=False.",
    "confirm-both": "Confirm both with parse(..., mines={total}, cut=()).",
    "confirm-total": "Confirm it with parse(..., mines={total}), or give the right one.",
    "confirm-whole": "If it is whole, say so with parse(..., cut=()).",
    "cut": "If the board goes on past that edge, say so with parse(..., cut=SIDES).",
    "estimate": "best_move(..., goal='win') and odds(...) work on it.",
    "floats": "The chances as floats may still be within reach.",
    "give-rules": "Name them with parse(..., rules=NAMES).",
    "give-total": "Give it with parse(..., mines=N).",
    "hide-mines": "Convert Game(layout).position to leave them out.",
    "doubt-flags": "Without trust_flags=True, a flag (!) is only an opinion.",
    "mines-left": "If {count} is the game's counter, use parse(..., mines_left={count}).",
    "name-format": (
        "Say which with format=: 'text' (. is hidden and * a flag), 'grid' (* is a mine and . is "
        "safe) or 'minesweepr' (. is a zero and * a flag). If * marks the hidden cells, write x."
    ),
    "name-tiles": "Add tiles=PATH to name each kind of tile once.",
    "no-total": "Make a puzzle that needs no total, or drop it with .with_total(None).",
    "one-at-a-time": "Give one board at a time.",
    "print-once": "mine_layouts holds them as numbers.",
    "whole-session": "read_replays reads them all.",
}


class Note(NamedTuple):
    """`kind` and `facts` are for programs. `text` tells a person, and names no remedy."""

    kind: str
    text: str
    remedy: Remedy | None = None
    facts: Mapping[str, Any] = {}

    def worded(self, remedies: Remedies) -> str:
        """The text, and then the remedy in a front end's words if it offers one."""
        if self.remedy is None or self.remedy not in remedies:
            return self.text
        return f"{self.text} {remedies[self.remedy].format_map(self.facts)}"

    def __str__(self) -> str:
        return self.worded(KEYWORDS)
