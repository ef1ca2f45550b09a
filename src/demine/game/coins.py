"""What earns coins and what costs them, and the ledger that records both."""

from collections.abc import Mapping
from typing import TypeAlias

from demine.board import InputError

# Each entry's name says what it was for. A name is entered once, so a retry changes nothing.
Ledger: TypeAlias = Mapping[str, int]

WELCOME = 20
DAILY_PRIZE = 10
HINT_PRICE = 2  # only where the game has sponsors

_FIRST_CHANCE_PRICE = 10
_THREE_BV_PER_COIN = 20
_MOST_FOR_A_WIN = 25


class TooFewCoinsError(InputError):
    """The balance does not cover the price."""


def prize(three_bv: int) -> int:
    """For a win: more for a board that takes more digs."""
    return min(1 + three_bv // _THREE_BV_PER_COIN, _MOST_FOR_A_WIN)


def chance_price(chances_used: int) -> int:
    """It doubles each time within one game."""
    return _FIRST_CHANCE_PRICE << chances_used


def balance(ledger: Ledger) -> int:
    return WELCOME + sum(ledger.values())


def entry(ledger: Ledger, name: str, amount: int) -> Ledger:
    """What to add to the ledger to pay (or, if negative, charge) `amount` for `name`, once."""
    if name in ledger:
        return {}
    if (coins := balance(ledger)) + amount < 0:
        raise TooFewCoinsError(f"That costs {-amount} coins, and you have {coins}.")
    return {name: amount}


def imported(ledger: Ledger, other: Ledger, name: str) -> Ledger:
    """What to add to take in another ledger. An entry `name` makes up for any fall in the balance.

    Both may have spent the same coins, so their sum could be less than either, or below zero.
    """
    added = {key: amount for key, amount in other.items() if key not in ledger}
    shortfall = -sum(added.values())
    return added | {name: shortfall} if shortfall > 0 else added
