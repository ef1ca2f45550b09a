"""The engines' remedies, as the command's flags."""

from demine.board import Remedies

FLAGS: Remedies = {
    "allow-guess": "Allow guesses too, with --allow-guess.",
    "confirm-both": "Confirm both with --mines {total} --cut none.",
    "confirm-total": "Confirm it with --mines {total}, or the right total, as the only count.",
    "confirm-whole": "If it is whole, say so with --cut none.",
    "cut": "If the board goes on past that edge, say so with --cut, and give no total.",
    "estimate": "`demine move --goal win` and `demine odds` work on it.",
    "floats": "Without --exact, the chances may still be within reach.",
    "give-rules": "Name them with --rules.",
    "give-total": "Give it with --mines N.",
    "hide-mines": "--visible on `demine convert` leaves them out.",
    "doubt-flags": "Without --trust-flags, a flag (!) is only an opinion.",
    "mines-left": "If {count} is the game's counter, use --mines-left {count}.",
    "name-format": (
        "Say which with --from: text (. is hidden and * a flag), grid (* is a mine and . is safe) "
        "or minesweepr (. is a zero and * a flag). If * marks the hidden cells, write x for it."
    ),
    "name-tiles": "Add --tiles FILE to name each kind of tile once.",
    "no-total": (
        "`demine puzzle --no-total` makes one that needs none, "
        "and `demine convert --no-total` drops it."
    ),
    "one-at-a-time": "Give one board at a time, or use --lines.",
    "other-folder": "Move it away to start afresh, or name another folder with --data.",
    "print-once": "Without --json, --exact prints each count once.",
    "whole-session": "`demine review` takes them all, and Metasweeper can save one as EVF.",
}
