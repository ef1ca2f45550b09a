from .boards import (
    check as check,
    generate as generate,
    generate_many as generate_many,
    sound_layout as sound_layout,
)
from .request import Request as Request
from .verdict import Verdict as Verdict
