import pytest
from hypothesis import given, strategies as st

from demine.play.game import coins

ENTRIES = st.lists(st.tuples(st.sampled_from("abcdefghij"), st.integers(-40, 30)))


def ledger_of(entries):
    ledger = {}
    for name, amount in entries:
        if name not in ledger and coins.balance(ledger) + amount >= 0:
            ledger[name] = amount
    return ledger


@given(ENTRIES, ENTRIES)
def test_a_merge_refunds_nothing_stays_above_zero_and_has_no_order(ours, theirs):
    ledger, other = ledger_of(ours), ledger_of((name.upper(), amount) for name, amount in theirs)
    merged = coins.merged(ledger, other)
    assert merged == coins.merged(other, ledger) == coins.merged(merged, other)
    assert coins.balance(merged) == max(0, coins.balance(ledger) + sum(other.values()))
    assert coins.merged({}, other) == other


def test_prices_and_prizes():
    assert [coins.chance_price(used) for used in range(4)] == [10, 20, 40, 80]
    assert [coins.prize(three_bv) for three_bv in (1, 20, 170, 9000)] == [1, 2, 9, 25]
    with pytest.raises(coins.TooFewCoinsError, match="costs 21 coins, and you have 20"):
        coins.require(20, 21)
