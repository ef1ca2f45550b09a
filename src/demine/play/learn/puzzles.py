"""A position set as a task, with what is needed to mark an answer and to explain a wrong one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from demine.board import Action, Cell, Position, Squares, codes, counted, percent
from demine.engine import deduce
from demine.engine.count import odds
from demine.engine.deduce import Sentence, Shade, Step
from demine.play.learn.cropping import crop
from demine.play.learn.lessons import Goal
from demine.play.learn.plain import plain_steps, settled
from demine.play.learn.progress import Card

_TASKS: dict[Goal, str] = {
    "flag": "Flag every mine that is certain.",
    "clear": "Dig every {noun} that is certain to be safe.",
    "dig": "Dig a {noun} that is certain to be safe.",
    "guess": "No {noun} is certain. Dig the best guess.",
    "chord": "Tap the numbers that have all their flags.",
}


@dataclass(frozen=True, slots=True)
class Chord:
    number: Cell
    opens: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A dig in `safe`, a flag in `mine_cells` and any of `chords` is right.

    It is solved when all of `answer` is done, or for the goals `dig` and `guess`, any of it.
    Other right moves stand, and solve nothing. `steps`, or else `sentences`, show a whole solution.
    """

    grid: tuple[str, ...]
    mines: int | None
    rules: tuple[str, ...]
    goal: Goal
    task: str
    answer: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mine_cells: tuple[Cell, ...]
    chords: tuple[Chord, ...]
    steps: tuple[Step, ...]
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Objection:
    """Why a move is wrong, with the proof if there is one."""

    text: str
    steps: tuple[Step, ...] = ()


def set_puzzle(
    position: Position, goal: Goal, best: tuple[Cell, ...] = (), why: str = ""
) -> Puzzle:
    chances = odds(position.without_flags())
    mines = tuple(cell for cell in chances.mines if position[cell] != "!")
    chords = _chords(position)
    steps: tuple[Step, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    if goal == "flag":
        steps = tuple(step for step in deduce.all_steps(position) if step.mines)
        answer = mines
    elif goal == "guess":
        answer = best
        risk = f"{percent(chances[best[0]])} risk"
        sentences = (Sentence(why, why, (Shade("striped", best, risk),)),)
    elif goal == "chord":
        answer = tuple(sorted({cell for chord in chords for cell in chord.opens}))
        sentences = tuple(_tell_chords(position, chords))
    else:
        steps = _all_safe_steps(position) if goal == "clear" else deduce.first_safe_steps(position)
        answer = chances.safe
    safe = best or chances.safe
    board = position.board
    return Puzzle(
        position.grid,
        board.mines,
        tuple(board.rules),
        goal,
        _TASKS[goal].format(noun=board.rules.tiling.noun),
        answer,
        safe,
        mines,
        chords,
        steps,
        sentences,
    )


def set_again(card: Card) -> Puzzle:
    """Where a game was lost. Only a move that rests on what was missed there solves it."""
    whole, target = card.flipped()
    position, target = crop(whole, target or deduce.first_safe_steps(whole)[-1].safe[0])
    proof = deduce.steps_for(position, target)
    sequel = plain_steps(settled(position, proof))
    answer = tuple(cell for step in (proof[-1], *sequel) for cell in step.safe)
    if not answer:
        task = f"Flag a {position.board.rules.tiling.noun} that is certain to be a mine."
        return replace(set_puzzle(position, "flag"), task=task, answer=(target,), steps=proof)
    while not proof[-1].safe:
        proof = (*proof, sequel.pop(0))
    return replace(set_puzzle(position, "dig"), answer=answer, steps=proof)


def _all_safe_steps(position: Position) -> tuple[Step, ...]:
    """One easiest proof after another, until no square is left that is certainly safe."""
    proof = deduce.first_safe_steps(position)
    return proof and proof + _all_safe_steps(settled(position, proof))


def object_to(position: Position, action: Action, cell: Cell) -> Objection:
    """What is wrong with a dig, flag or chord that was not certain."""
    noun = position.board.rules.tiling.noun
    if action == "chord":
        flags = sum(position[each] in "!@" for each in position.board.neighbours(cell))
        shown = codes.label(position[cell])
        return Objection(f"That {shown} has {counted(flags, 'flag')}, so a chord does nothing.")
    chances = odds(position.without_flags())
    if cell in chances.safe or cell in chances.mines:
        certainly = "safe" if cell in chances.safe else "a mine"
        return Objection(f"That {noun} is certainly {certainly}.", deduce.steps_for(position, cell))
    if position.mines is None:  # so there is no exact chance to give
        return Objection(f"That is a guess: these numbers do not settle that {noun}.")
    chance, least = chances[cell], chances[chances.safest[0]]
    risk = percent(chance)
    if action == "flag":
        return Objection(f"That {noun} need not be a mine: the chance is only {risk}.")
    if not least:
        return Objection(
            f"That is a guess, with a {risk} chance of a mine. Another {noun} is certain."
        )
    if chance > least + 1e-9:
        return Objection(f"That {noun}'s risk is {risk}, and another's is only {percent(least)}.")
    return Objection(
        f"That is as safe as any, at {risk}, but another {noun}'s number tells you more."
    )


def _chords(position: Position) -> tuple[Chord, ...]:
    """The chords that the flags allow, the one that opens most first."""
    squares = Squares(position)
    clicks = (squares.click("chord", at) for at in range(position.board.size))
    chords = (Chord(click.cell, click.dug) for click in clicks if click.dug)
    return tuple(sorted(chords, key=lambda chord: -len(chord.opens)))


def _tell_chords(position: Position, chords: tuple[Chord, ...]) -> Iterator[Sentence]:
    """The one that opens most, again and again, until they have opened all that they can."""
    left = {cell for chord in chords for cell in chord.opens}
    while left:
        rests = (Chord(each.number, tuple(sorted(left & {*each.opens}))) for each in chords)
        best = max(rests, key=lambda chord: len(chord.opens))
        left -= {*best.opens}
        yield _tell_chord(position, best)


def _tell_chord(position: Position, chord: Chord) -> Sentence:
    opens = counted(len(chord.opens), position.board.rules.tiling.noun)
    rest = f"has all its flags, so one tap on it opens {opens}."
    shown = codes.label(position[chord.number])
    shades = Shade("circled", (chord.number,)), Shade("safe", chord.opens)
    return Sentence(f"The {shown} at {chord.number} {rest}", f"The circled {shown} {rest}", shades)
