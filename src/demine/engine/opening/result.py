"""What `demine.openings` returns."""

from dataclasses import asdict, dataclass
from html import escape
from typing import Any

from demine.engine.drawing import Target, as_html, as_text, plot
from demine.engine.opening.comparison import table
from demine.engine.opening.figures import Figures
from demine.engine.opening.heat_maps import maps, maps_for_text


@dataclass(frozen=True, slots=True, repr=False)
class Openings(Figures):
    __doc__ = Figures.__doc__

    def to_json(self) -> dict[str, Any]:
        """What `demine openings` prints as JSON."""
        answer: dict[str, Any] = {}
        if self.first_click and self.second_click:
            answer["first_click"] = asdict(self.first_click)
            answer["second_click"] = asdict(self.second_click)
            answer["first_click_rule"] = self.first_click_rule
            answer["start"] = self.start and list(self.start)
        answer["opening_probability"] = list(map(list, self.opening_probability))
        answer["approximate"] = self.approximate
        if self.mean_size is not None and self.mean_size_error is not None:
            answer["mean_size"] = list(map(list, self.mean_size))
            answer["mean_size_error"] = list(map(list, self.mean_size_error))
            answer |= {"samples": self.samples, "seed": self.seed}
        return answer | self._caveats()

    def plot(self, path: "Target | None" = None, *, ax: "Target | None" = None) -> None:
        """Writes the maps as PNG or SVG, or one on each matplotlib axes. Needs extra `plot`."""
        plot(maps(self), path if ax is None else ax)

    def __str__(self) -> str:
        parts = [table([self])] if self.first_click else []
        return "\n\n".join([*parts, *map(as_text, maps_for_text(self))])

    def _repr_html_(self) -> str:
        parts = [f"<pre>{escape(table([self]))}</pre>"] if self.first_click else []
        return "<br>".join([*parts, *map(as_html, maps(self))])

    def __repr__(self) -> str:
        sizes = "" if self.samples is None else f", with sizes from {self.samples} layouts"
        return f"<Openings of {self.position.board}{sizes}>"
