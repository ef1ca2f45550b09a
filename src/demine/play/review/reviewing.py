"""`demine.review`."""

from demine.board import MalformedError, Replay
from demine.play.review.judging import judge
from demine.play.review.result import Review


def review(replay: Replay, *, endgames: bool = True) -> Review:
    """Judges each click by what was open just before it, with flags taken as hidden.

    Without `endgames` there is no exact search, so a guess is `harmless` only if it is a 50/50
    that nothing can resolve.
    """
    if not isinstance(replay, Replay):
        advice = (
            "Pass its .replay." if hasattr(replay, "replay") else "demine.read_replay reads one."
        )
        raise MalformedError(f"Expected a replay, not {type(replay).__name__}. {advice}")
    return Review(replay, *judge(replay, bool(endgames)))
