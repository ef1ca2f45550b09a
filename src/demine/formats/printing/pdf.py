"""Pages as a PDF file. Only this module loads ReportLab."""

from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from demine.board import Disc, Group, Line, Polygon, Shape, Text
from demine.formats.printing.booklet import Page

# Every reader has these. A script other than Latin needs a font that is registered here.
_FONT, _BOLD_FONT = "Helvetica", "Helvetica-Bold"
_ROUND = 1


def as_pdf(pages: Iterable[Page], title: str) -> bytes:
    """It holds no date, so the same pages give the same bytes."""
    canvas = Canvas(None, invariant=True, pageCompression=True)
    canvas.setTitle(title)
    canvas.setCreator("demine")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        canvas.setPageSize(page.size)
        canvas.translate(0, page.size[1])
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for shape in page.shapes:
            _draw(canvas, shape)
        canvas.showPage()
    return bytes(canvas.getpdfdata())


def _draw(canvas: Canvas, shape: Shape) -> None:
    """A PDF's y runs upwards."""
    match shape:
        case Polygon(corners, fill, ink, width):
            path = canvas.beginPath()
            for at, (x, y) in enumerate(corners):
                (path.lineTo if at else path.moveTo)(x, -y)
            path.close()
            canvas.setFillColor(fill)
            canvas.setStrokeColor(ink or fill)
            canvas.setLineWidth(width)
            canvas.drawPath(path, stroke=bool(ink), fill=True)
        case Line(start, end, ink, width):
            canvas.setStrokeColor(ink)
            canvas.setLineWidth(width)
            canvas.line(start[0], -start[1], end[0], -end[1])
        case Disc((x, y), radius, ink):
            canvas.setFillColor(ink)
            canvas.circle(x, -y, radius, stroke=False, fill=True)
        case Text(_, text, size, ink, is_bold, anchor):
            canvas.setFillColor(ink)
            canvas.setFont(_BOLD_FONT if is_bold else _FONT, size)
            x, y = shape.baseline
            before = {"start": 0, "middle": 1 / 2, "end": 1}[anchor]
            canvas.drawString(x - before * canvas.stringWidth(text), -y, text)
        case Group((x, y), scale, shapes):
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, x, -y)
            for each in shapes:
                _draw(canvas, each)
            canvas.restoreState()
