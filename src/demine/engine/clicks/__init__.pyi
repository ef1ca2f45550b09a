from .fewest import FewestClicks as FewestClicks, fewest_clicks as fewest_clicks, quickly as quickly
from .figures import (
    Figures as Figures,
    Progress as Progress,
    figures as figures,
    figures_in_play as figures_in_play,
)
