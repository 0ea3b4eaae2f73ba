"""Scores and advice for Generala.

Dice are five digits ("23334") or five numbers. `rules` are house rules as `--rules` takes them, such as "G=60,GD=120".
"""
import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Optional, Union

from . import _native
from .position import within

Dice = Union[str, Sequence[int]]
Sheet = Mapping[str, Sequence[Optional[int]]]
"""For each row with a score, a cell for each player, and None where it is open: {"P": [40, None]}."""


def _query(dice: Optional[Dice], **fields: object) -> str:
    """A line of `sobremesa generala advise --batch`."""
    if dice is not None:
        fields["dice"] = (
            dice if isinstance(dice, (str, int)) else "".join(str(within("a die", die, 1, 6)) for die in dice)
        )
    return json.dumps(fields, default=int)


def score(dice: Dice, *, roll: int = 3, rules: str = "") -> dict[str, int]:
    """What five dice score in each row. The first roll has a bonus, and GD assumes a scored G."""
    return dict(json.loads(_native.generala_score(_query("" if dice is None else dice, roll=roll, rules=rules))))


def advise(
    sheet: Optional[Sheet] = None,
    dice: Optional[Dice] = None,
    *,
    roll: int = 1,
    player: Optional[int] = None,
    rules: str = "",
    aim: Optional[Literal["win", "points"]] = "win",
    zeros_open: bool = False,
) -> dict[str, Any]:
    """The turn's value and the options of its dice, best first, as `sobremesa generala advise --json` gives them.

    `player` is who is to move, from 1, if not the one whom the sheet shows. The advice plays to win at any table,
    unless `aim` is "points". With `zeros_open`, each 0 is an open cell. The first advice early in a game of two solves
    the rules, into the program's cache.
    """
    if aim not in (None, "win", "points"):
        raise ValueError(f"aim must be 'win' or 'points', not {aim!r}")
    query = _query(dice, sheet=dict(sheet or {}), roll=roll, player=player, rules=rules, zeros_open=bool(zeros_open))
    return dict(json.loads(_native.generala_advise(query, aim != "points")))
