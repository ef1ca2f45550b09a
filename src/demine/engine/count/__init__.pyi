from . import limits as limits
from .certainty import Provisos as Provisos, needing_total as needing_total
from .chances import (
    DEFAULT_DENSITY as DEFAULT_DENSITY,
    checked_density as checked_density,
    odds as odds,
)
from .diagnosis import (
    explain_impossible as explain_impossible,
    fitting_totals as fitting_totals,
    require_possible as require_possible,
)
from .padding import Padded as Padded
from .proofs import (
    MINE as MINE,
    SAFE as SAFE,
    UNDECIDED as UNDECIDED,
    count_layouts as count_layouts,
    fits as fits,
    layout_digits as layout_digits,
    unproven_flags as unproven_flags,
    verdicts as verdicts,
)
from .result import Odds as Odds
from .windows import local_verdicts as local_verdicts, seems_possible as seems_possible
