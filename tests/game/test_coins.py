import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine.game import coins

ENTRIES = st.lists(st.tuples(st.sampled_from("abcdefghij"), st.integers(-40, 30)))


def ledger_of(entries):
    ledger = {}
    for name, amount in entries:
        try:
            ledger |= coins.entry(ledger, name, amount)
        except coins.TooFewCoinsError:
            continue
    return ledger


@given(ENTRIES)
def test_the_ledger_is_a_purse_that_takes_each_name_once(entries):
    purse, done = coins.WELCOME, set()
    for count, (name, amount) in enumerate(entries, 1):
        if name not in done and purse + amount >= 0:
            purse += amount
            done.add(name)
        assert coins.balance(ledger_of(entries[:count])) == purse >= 0


@given(ENTRIES)
def test_sending_everything_twice_changes_nothing(entries):
    assert ledger_of(entry for entry in entries for _ in range(2)) == ledger_of(entries)


@given(ENTRIES, ENTRIES)
def test_an_import_keeps_every_entry_and_never_lowers_the_balance(ours, theirs):
    ledger, other = ledger_of(ours), ledger_of(theirs)
    merged = {**ledger, **coins.imported(ledger, other, "import 1")}
    assert merged.items() >= ledger.items()
    assert merged.keys() >= other.keys()
    assert coins.balance(merged) >= coins.balance(ledger)
    assert coins.imported(merged, other, "import 2") == {}


def test_prices_and_prizes():
    assert [coins.chance_price(used) for used in range(4)] == [10, 20, 40, 80]
    assert [coins.prize(three_bv) for three_bv in (1, 20, 170, 9000)] == [1, 2, 9, 25]
    with pytest.raises(coins.TooFewCoinsError, match="costs 21 coins, and you have 20"):
        coins.entry({}, "chance", -21)
