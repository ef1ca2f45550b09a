from .coaching import (
    Advice as Advice,
    LookBack as LookBack,
    advise as advise,
    look_back as look_back,
)
from .verdicts import (
    GUESSES as GUESSES,
    MISTAKES as MISTAKES,
    SPARED as SPARED,
    Judge as Judge,
    Judgement as Judgement,
    Verdict as Verdict,
    judge as judge,
    wrong_flags as wrong_flags,
)
