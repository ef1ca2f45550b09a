import random

import pytest

from demine.game.attempt import Setup
from demine.generation import generate


@pytest.fixture(autouse=True)
def seeded_mines(monkeypatch):
    """Every run of a test meets the same boards."""
    seeds = random.Random(1)

    def seeded(board, start, **options):
        return generate(board, start, seeds.getrandbits(32), **options)

    monkeypatch.setattr(f"{Setup.__module__}.generate", seeded)
