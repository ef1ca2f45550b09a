from .check import Verdict as Verdict, check as check, sound_layout as sound_layout
from .generator import MAX_COUNT as MAX_COUNT, generate as generate, generate_many as generate_many
from .laws import dealing_under_laws as dealing_under_laws
from .request import Request as Request
