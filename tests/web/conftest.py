from contextlib import closing

import pytest

from demine.web.store.database import Database
from tests.web.client import Client


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield database


@pytest.fixture
def client(store):
    return Client(store)
