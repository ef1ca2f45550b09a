"""What one game's review says about its player."""

from collections import defaultdict
from statistics import median

from demine.board import LimitError, Replay
from demine.engine.deduce import Pattern, Step, pattern_of
from demine.play.learn.progress import Card, Progress, Trial, tests_patterns
from demine.play.review import ReviewedMove, difficulty, review

# Naming a pattern costs a proof, so a vast game is judged by its first few.
_MOST_PROOFS = 100
_MOST_MISTAKES = 3
_LONGEST_THOUGHT = 60.0


def study(replay: Replay, key: str, ended: float, was_hinted: bool) -> Progress:
    """A right trial for each pattern that was used, at its usual pause, and a wrong one a mistake.

    A move after a hint shows nothing, so a hinted game counts only for its mistakes.
    """
    try:
        moves = review(replay, endgames=False).moves
        rules = replay.layout.board.rules
        trials = _trials(moves, key, ended, was_hinted) if tests_patterns(rules) else {}
        card = _card(moves[-1], ended) if replay.status == "lost" else None
    except LimitError:
        return Progress(studied=(key,))
    return Progress(trials=trials, cards={key: card} if card else {}, studied=(key,))


def _trials(
    moves: tuple[ReviewedMove, ...], key: str, ended: float, was_hinted: bool
) -> dict[Pattern, tuple[Trial, ...]]:
    proved = [] if was_hinted else [move for move in moves if move.verdict == "proved"]
    plain = [move for move in proved if move.rule == "single"]
    pauses = defaultdict(list)
    for move in plain + [move for move in proved if move.rule != "single"][:_MOST_PROOFS]:
        if move.pattern:
            pauses[move.pattern].append(min(move.pause, _LONGEST_THOUGHT))
    trials: dict[Pattern, tuple[Trial, ...]] = {
        pattern: (Trial(ended, key, True, round(1000 * median(times))),)
        for pattern, times in pauses.items()
    }
    for move in [move for move in moves if move.is_mistake][-_MOST_MISTAKES:]:
        if proof := _missed(move):
            pattern, miss = pattern_of(proof), Trial(ended, f"{key} {move.index}", False, 0)
            trials[pattern] = (*trials.get(pattern, ()), miss)
    return trials


def _missed(move: ReviewedMove) -> tuple[Step, ...]:
    """The proof to learn from a mistake.

    Digging a mine that only a long argument shows is a guess, and not a misreading of that
    argument. As with any guess, what was missed is then the easiest way on.
    """
    if move.pattern in ("chain", "mine-count"):
        return min(move.proof, move.easiest_proof, key=difficulty)
    return move.proof


def _card(last: ReviewedMove, ended: float) -> Card | None:
    if not last.is_mistake or not (proof := _missed(last)):
        return None
    position = last.position.without_flags()
    target = last.target if proof is last.proof else proof[-1].safe[0]
    total, rules = position.mines or 0, tuple(position.board.rules)
    return Card(position.grid, total, rules, pattern_of(proof), ended, target=target)
