"""What every result that can be drawn shares."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from demine.engine.drawing.drawing import Drawing


class Drawn:
    """Gives a result its text and its picture in a notebook, from one or more drawings."""

    __slots__ = ()

    def _drawing(self) -> "Drawing":
        raise NotImplementedError

    def _drawings(self) -> list["Drawing"]:
        return [self._drawing()]

    def __str__(self) -> str:
        from demine.engine.drawing.text import as_text

        return "\n\n".join(map(as_text, self._drawings()))

    def _repr_html_(self) -> str:
        from demine.engine.drawing.notebook import as_html

        return "".join(map(as_html, self._drawings()))
