from .writing import (
    FORMATS as FORMATS,
    PAPERS as PAPERS,
    Printable as Printable,
    write as write,
)
