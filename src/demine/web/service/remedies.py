"""The engines' remedies, as the page's controls."""

from demine.board import Note, Remedies

CONTROLS: Remedies = {
    "correct-total": "If it is not, give it under Mine total.",
    "cut": "If the board goes on past that edge, mark that side as cut.",
    "give-total": "Enter it under Mine total.",
    "mines-left": "If {count} is the game's counter, enter it under Mines left.",
    "name-format": "Write x for a hidden square and ! for a flag.",
    "one-at-a-time": "Give one board at a time.",
    "whole-board": "If it is whole, untick the cut sides.",
    "whole-session": "To choose one, open the .evfs file under Review.",
}


def for_the_page(note: Note) -> str:
    return note.worded(CONTROLS)
