from .appraisal import Appraisal as Appraisal, Appraiser as Appraiser, Scope as Scope
