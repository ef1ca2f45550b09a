from .fewest import fewest_clicks as fewest_clicks, quickly as quickly
from .figures import Figures as Figures, Progress as Progress, figures as figures
from .result import FewestClicks as FewestClicks
