"""Real touches, through the DevTools protocol."""

from playwright.sync_api import Page

Point = tuple[float, float]


class Fingers:
    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._points: tuple[Point, ...] = ()

    def down(self, *points: Point) -> None:
        self._send("touchStart", points)

    def slide(self, *ends: Point, steps: int = 4) -> None:
        """Moves each finger in a straight line."""
        starts = self._points
        for share in (step / steps for step in range(1, steps + 1)):
            points = [
                (x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            ]
            self._send("touchMove", tuple(points))

    def up(self) -> None:
        self._send("touchEnd", ())

    def tap(self, point: Point) -> None:
        self.down(point)
        self.up()

    def _send(self, kind: str, points: tuple[Point, ...]) -> None:
        self._points = points
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
