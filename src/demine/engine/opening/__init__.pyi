from .chances import Openings as Openings, openings as openings
from .comparison import table as table
from .figures import TARGET_ERROR as TARGET_ERROR
from .heat_maps import maps as maps, maps_for_text as maps_for_text
