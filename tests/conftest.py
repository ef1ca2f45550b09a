import os

from hypothesis import HealthCheck, settings

# Seeded by default, so that a run can be repeated. HYPOTHESIS_PROFILE=thorough explores afresh.
_common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=150, **_common)
settings.register_profile("thorough", derandomize=False, max_examples=5000, **_common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
