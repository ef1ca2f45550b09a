import random

import pytest


@pytest.fixture(autouse=True)
def seeded_mines(monkeypatch):
    """Every run of a test meets the same boards."""
    seeds = random.Random(1)
    monkeypatch.setattr("demine.play.game.game.as_seed", lambda seed: seeds.getrandbits(32))
