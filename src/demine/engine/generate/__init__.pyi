from .check import Verdict as Verdict, check as check, sound_layout as sound_layout
from .generator import generate as generate, generate_many as generate_many
from .request import Request as Request
