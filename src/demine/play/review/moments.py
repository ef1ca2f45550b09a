"""The few moves of a game that mattered, and what to say about any move."""

from collections.abc import Sequence
from statistics import median
from typing import Literal, NamedTuple, TypeAlias

from demine.board import join, list_cells, precise_percent
from demine.engine.deduce import Pattern, Step, pattern_of
from demine.play.judging import GUESSES
from demine.play.review.move import ReviewedMove, difficulty, laws_behind

Kind: TypeAlias = Literal["mistake", "pause", "guess"]

_MOST = {"mistake": 3, "pause": 2, "guess": 6}
# A pause is long if it is at least this many seconds, and this many times the player's usual one.
_LONG_SECONDS, _LONG_TIMES = 0.75, 3

_PATTERNS: dict[Pattern, str] = {
    "single": "a single number",
    "reduced": "a reduced pattern",
    "1-3-1-corner": "a 1-3-1 corner",
    "2-2-2-corner": "a 2-2-2 corner",
    "chain": "a chain of numbers",
    "mine-count": "the mine count",
}


class Moment(NamedTuple):
    kind: Kind
    move: ReviewedMove

    @property
    def proof(self) -> tuple[Step, ...]:
        """The move's own proof, or for a pause an easier one that was waiting elsewhere."""
        if self.kind != "pause":
            return self.move.proof
        return min(self.move.proof, self.move.easiest_proof, key=difficulty)

    def words(self) -> str:
        if self.kind != "pause":
            return comment(self.move)
        waiting = _law_name(self.proof) or pattern_name(pattern_of(self.proof))
        return f"A pause of {self.move.pause:.1f} s. What was waiting: {waiting}."


def told(proof: tuple[Step, ...]) -> list[Step]:
    """A proof without the steps that only bear out the player's flags."""
    return [step for step in proof if not step.flagged or step is proof[-1]]


def find_moments(moves: Sequence[ReviewedMove], everything: bool) -> tuple[Moment, ...]:
    """The worst mistakes, the longest pauses and the riskiest forced guesses, in order of play."""

    def worst(kind: Kind, found: list[ReviewedMove]) -> list[Moment]:
        found.sort(
            key=lambda move: (not move.hit_mine, not move.is_rescued, -(move.mine_probability or 0))
        )
        return [Moment(kind, move) for move in found[: None if everything else _MOST[kind]]]

    moments = worst("mistake", [move for move in moves if move.is_mistake])
    # However the game was lost, that mattered.
    others = (move for move in moves if not move.is_mistake)
    guesses = [
        move
        for move in others
        if move.verdict == "forced" or move.hit_mine or move.is_forfeit or move.is_rescued
    ]
    moments += worst("guess", guesses)

    timed = [move for move in moves if move.verdict in ("proved", "unproved", "harmless")]
    long = max(_LONG_SECONDS, _LONG_TIMES * median([move.pause for move in timed] or [0]))
    slowest = sorted(timed, key=lambda move: -move.pause)[: 3 * _MOST["pause"]]
    pauses = [move for move in slowest if move.pause >= long and move.easiest_proof]
    moments += [Moment("pause", move) for move in pauses[: _MOST["pause"]]]
    return tuple(sorted(moments, key=lambda moment: moment.move.index))


def pattern_name(pattern: Pattern) -> str:
    """A pattern as the subject of a sentence."""
    return _PATTERNS.get(pattern, f"a {pattern}")


def _law_name(proof: tuple[Step, ...]) -> str:
    laws = laws_behind(proof)
    return f"the {join(laws)} {'rules' if len(laws) > 1 else 'rule'}" if laws else ""


def comment(move: ReviewedMove) -> str:
    """A sentence or two on any move."""
    if move.is_rescued:
        return "A mine was here, but this guess was no mistake, so the fair game moved it."
    if move.is_spared and move.verdict in GUESSES:
        return "This guess was no mistake, so in a fair game it could not lose."
    return _verdict(move) + " Under Strict, that lost the game." * move.is_forfeit


def _verdict(move: ReviewedMove) -> str:
    reason = pattern_name(move.pattern) if move.pattern else _law_name(move.proof)
    by = reason and f", by {reason}"
    risk, noun = precise_percent(move.mine_probability or 0), move.rules.tiling.noun
    outcome = "and it hit a mine" if move.hit_mine else "and it was safe"
    guess = f"guess with a risk of {risk}, {outcome}.{_trust(move)}"
    match move.verdict:
        case None:
            return "A flag taken off." if move.action == "unflag" else "A question mark changed."
        case "wasted":
            return "A wasted click: it changed nothing."
        case "first":
            return "The first dig hit a mine." if move.hit_mine else "The first dig."
        case "proved":
            return f"Certainly {'safe' if move.dug else 'a mine'}{by}."
        case "unproved":
            return f"A flag on a {noun} that was not certain yet."
        case "wrong":
            return f"A wrong flag: this {noun} was certainly safe{by}."
        case "unknown":
            return "This position is too tangled to judge."
        case "harmless":
            return f"A {guess} Waiting would have gained nothing."
        case "needless":
            return f"A needless {guess} The {noun} at {move.target} was certainly safe{by}."
        case "blunder":
            return _blunder(move, noun, by)
        case "forced":
            if move.is_reckless:
                return f"A reckless {guess} No {noun} was certain. {_beside_best(move)}"
            return f"A forced {guess} {_beside_best(move)}"


def _trust(move: ReviewedMove) -> str:
    if not move.trusted_flags:
        return ""
    flags, were = ("flags", "were") if len(move.trusted_flags) > 1 else ("flag", "was")
    return (
        f" The chord trusted the {flags} at {list_cells(move.trusted_flags)}, which {were} not "
        f"certain, and so put {list_cells(move.at_risk)} at risk."
    )


def _blunder(move: ReviewedMove, noun: str, by: str) -> str:
    if move.action == "dig":
        return f"A blunder: this {noun} was certainly a mine{by}."
    flags = list_cells(move.wrong_flags)
    cause = f" The flag at {flags} was wrong." if flags else ""
    if len(move.wrong_flags) > 1:
        cause = f" The flags at {flags} were wrong."
    if move.target in move.dug:
        return f"A blunder: the {noun} at {move.target} was certainly a mine{by}.{cause}"
    return f"A blunder: this chord was certain to hit a mine.{cause}"


def _beside_best(move: ReviewedMove) -> str:
    least = precise_percent(move.least_risk or 0)
    if move.chance_given_up == 0:
        return "No guess wins more often."
    if move.best_guess is None or (move.is_reckless and move.dug == move.best_guess[:1]):
        return f"The least risk was {least}."
    cell, risk = move.best_guess
    if move.dug == (cell,):
        return "The bot would have dug there too."
    choice = f"{cell}, with a risk of {precise_percent(risk)}"
    if move.chance_given_up:
        loss = precise_percent(move.chance_given_up)
        return f"The bot would dig {choice}. This gave up a {loss} chance of winning."
    safest = "" if precise_percent(risk) == least else f" The least risk was {least}."
    return f"The bot would dig {choice}.{safest}"
