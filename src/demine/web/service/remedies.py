"""The engines' remedies, as the page's controls."""

from demine.board import Note, Remedies

CONTROLS: Remedies = {
    "doubt-flags": 'Untick "Take every flag as a mine" if a flag may be wrong.',
    "cut": "If the board goes on past that edge, mark that side as cut.",
    "give-rules": "Pick them under Rules, and then paste the link again.",
    "give-total": "Enter it under Mine total.",
    "mines-left": "If {count} is the game's counter, enter it under Mines left.",
    "name-format": "Write x for a hidden square and ! for a flag.",
    "no-total": "Choose No total under Count, and add clues until the solution is unique again.",
    "one-at-a-time": "Give one board at a time.",
    "whole-session": "To choose one, open the .evfs file under Review.",
}


def for_the_page(note: Note) -> str:
    return note.worded(CONTROLS)
