"""A hint as a marked board with its explanation below."""

from collections.abc import Mapping, Sequence

from demine.board import Cell, Position, counted, join, list_cells, precise_percent
from demine.engine.advice.guesses import Guess
from demine.engine.count import certainties, condition
from demine.engine.deduce import Case, Step
from demine.engine.drawing import Drawing, Mark

_CASE_COLUMNS = 100
_MOST_IN_A_LINE = 3

_KEY: dict[Mark, str] = {
    "clue": "number to read",
    "mine": "mine",
    "safe": "safe",
    "wrong": "wrong flag",
    "guess": "guess",
}


def hint_drawing(
    position: Position,
    steps: Sequence[Step],
    wrong_flags: Mapping[Cell, Sequence[Step]],
    guess: Guess | None,
    unfold: bool,
) -> Drawing:
    """The board with every square that the hint speaks of marked."""
    safe = tuple(sorted(cell for step in steps for cell in step.safe))
    noun = position.board.rules.tiling.noun
    lines, told = _reasons(steps, unfold)
    if lines and not safe:
        lines.insert(0, "These mines are certain:")
    elif guess and (unflagged := [cell for cell in guess.mines if position[cell] == "x"]):
        are = "is certainly a mine" if len(unflagged) == 1 else "are certainly mines"
        lines.append(f"{list_cells(unflagged)} {are}.")
    if steps and (reminder := position.board.rules.meaning.reminder):
        lines.insert(0, reminder)
    for cell, proof in wrong_flags.items():
        if cell in safe or not proof:
            lines.append(f"The flag at {cell} is wrong: that {noun} is safe.")
        else:
            reasons, shown = _reasons(proof, unfold)
            lines += [f"The flag at {cell} is wrong. Here is why:", *reasons]
            told += shown

    laws = [law for step in told for law in step.laws]
    marks: dict[Cell, Mark] = {cell: "law" for law in laws for cell in law.cells + law.equal_to}
    marks.update({cell: "clue" for step in told for cell in step.clues})
    key = _KEY.copy()
    if laws:
        key["law"] = f"{join(sorted({law.shape for law in laws}), 'or')} to read"
    marks.update({cell: "mine" for step in (*steps, *told) for cell in step.mines})
    marks.update(dict.fromkeys(safe, "safe"))
    marks.update(dict.fromkeys(wrong_flags, "wrong"))
    if guess:
        marks.update(dict.fromkeys(guess.mines, "mine"))
        marks[guess.cell] = "guess"
    if position.assumptions:
        lines += certainties(position).conditional_lines()
    caption = "\n".join([_headline(position, safe, guess), *lines])
    # A panel has no room for two digits, shades or other shapes.
    with_cases = [step for step in told if step.cases and not position.board.rules.cell_rule]
    figure = "\n".join(line for step in with_cases for line in _cases(position, step))
    return Drawing(
        position.grid,
        marks=marks,
        key=key,
        caption=caption,
        figure=figure,
        rules=position.board.rules,
    )


def _headline(position: Position, safe: Sequence[Cell], guess: Guess | None) -> str:
    noun = position.board.rules.tiling.noun
    if safe:
        return f"{list_cells(safe)} {'is' if len(safe) == 1 else 'are'} safe. Here is why:"
    if guess is None and position.cut:
        return f"No hidden {noun} in this part can be safe. Look at the rest of the board."
    if guess is None:
        proviso = f" {condition(position)}" if position.assumptions else ""
        return f"The board is cleared{proviso}: no hidden {noun} can be safe."
    if position.assumptions and certainties(position).condition_of(guess.cell):
        return f"No {noun} is certain to be safe. Try {guess.cell}. {guess.reason}"
    about = "about " if position.mines is None else ""
    return (
        f"No {noun} is certain to be safe, so this is a guess. Try {guess.cell}: "
        f"its chance of a mine is {about}{precise_percent(guess.mine_probability)}. {guess.reason}"
    ).rstrip()


def _reasons(steps: Sequence[Step], unfold: bool) -> tuple[list[str], list[Step]]:
    """The numbered lines, and the steps that they tell in full."""
    told = [step for step in steps if unfold or not step.folded]
    folded = [step for step in steps if step.folded and not unfold]
    texts = []
    if flags := sorted(cell for step in folded if step.flagged for cell in step.mines):
        one = len(flags) == 1
        texts.append(
            f"Your flag{'s' * (not one)} at {list_cells(flags)} {'is' if one else 'are'} right."
        )
    if plain := sum(len(step.mines) for step in folded if not step.flagged):
        texts.append(f"Of the marked mines, {plain} are plain: one number is enough to show each.")
    texts += map(_lines, told)
    if len(texts) > 1:
        texts = [f"{number}. {text}" for number, text in enumerate(texts, 1)]
    return texts, told


def _lines(step: Step) -> str:
    """A long story has a line for each sentence."""
    if len(step.sentences) <= _MOST_IN_A_LINE:
        return step.text
    return "\n".join(sentence.text for sentence in step.sentences)


def _cases(position: Position, step: Step) -> list[str]:
    """A step's cases side by side, each as the part of the board that they differ in."""
    cells = [*step.clues, *(cell for case in step.cases for cell in case.mines + case.safe)]
    rows, columns = (range(min(along), max(along) + 1) for along in zip(*cells, strict=True))
    grid = position.without_flags().grid
    panels = [
        [
            "".join(_sign(case, (row, column), grid[row][column]) for column in columns)
            for row in rows
        ]
        for case in step.cases
    ]
    lines = [
        f"The {counted(len(panels), 'case')} against {list_cells(step.safe + step.mines)}, from "
        f"{rows[0], columns[0]}:   * mine   - safe   ( ) the number that fails"
    ]
    abreast = max(1, _CASE_COLUMNS // (3 * len(columns) + 3))
    for first in range(0, len(panels), abreast):
        lines += ["", *map(" | ".join, zip(*panels[first : first + abreast], strict=True))]
    return lines


def _sign(case: Case, cell: Cell, shown: str) -> str:
    if cell == case.broken:
        return f"({shown})"
    return " * " if cell in case.mines else " - " if cell in case.safe else f" {shown} "
