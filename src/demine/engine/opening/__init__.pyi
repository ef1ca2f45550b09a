from .chances import openings as openings
from .comparison import table as table
from .heat_maps import maps as maps, maps_for_text as maps_for_text
from .limits import TARGET_ERROR as TARGET_ERROR
from .result import Openings as Openings
