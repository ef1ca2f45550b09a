import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Seeded by default, so that a run can be repeated. HYPOTHESIS_PROFILE=thorough explores afresh.
_common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=150, **_common)
settings.register_profile("thorough", derandomize=False, max_examples=5000, **_common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_addoption(parser):
    parser.addoption("--sites", type=Path, help="the folder of the static site's builds")
    parser.addoption("--whole-site", action="store_true", help="also its slow tests, and the flows")


def pytest_ignore_collect(collection_path, config):
    is_of_site = collection_path == Path(__file__).with_name("site")
    return True if is_of_site and not config.getoption("sites") else None


@pytest.fixture(scope="session")
def builds(request):
    """Set if the page's flows are to run on the static site, and not on the server."""
    option = request.config.option
    return option.sites.absolute() if option.whole_site else None
