"""Many positions of Conecta 4 at once, as NumPy arrays with a row for each game. Only these calls need NumPy.

Every number is for the player to move. A bad game raises ValueError, which gives its place, before any search.
"""
from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Optional

from . import _native
from .arguments import games_and_size, limits, thread_count
from .position import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Evaluations(NamedTuple):
    """What the network thinks of N positions."""

    value: NDArray[np.float32]
    """(N,): the chance of winning less that of losing."""
    policy: NDArray[np.float32]
    """(N, columns): each column's chance of being the best. A row adds up to 1, and a full column has 0."""


class Analyses(NamedTuple):
    """What a search finds in N positions."""

    best: NDArray[np.int64]
    """(N,): the column to play."""
    value: NDArray[np.float32]
    """(N,): that column's estimate."""
    estimates: NDArray[np.float32]
    """(N, columns): from -1 to 1, which only a proved loss and a proved win reach. A full column has NaN."""
    scores: NDArray[np.float32]
    """(N, columns): the exact score where it is proved, and else NaN."""


def _numpy() -> Any:
    """NumPy, which is slow to import and need not be installed."""
    try:
        import numpy
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError("this call gives arrays, and needs NumPy: pip install numpy", name="numpy") from error
    return numpy


def encode(games: Iterable[Game], size: Optional[str] = None) -> NDArray[np.uint8]:
    """(N, 2, rows, columns): 1 for each disc of the player to move, and then of the other. Rows are from the top."""
    moves, size = games_and_size("encode", games, size)
    columns, rows = _native.sides(size)
    planes: NDArray[np.uint8] = _numpy().empty((len(moves), 2, rows, columns), "uint8")
    _native.encode(moves, size, planes)
    return planes


def evaluate(games: Iterable[Game], size: Optional[str] = None, *, threads: Optional[int] = None) -> Evaluations:
    """The value and the policy that level 5's network gives each unfinished game, with no search.

    The rules overrule it where a move wins at once, loses at once or is forced.
    """
    moves, size = games_and_size("evaluate", games, size)
    columns, _ = _native.sides(size)
    found = Evaluations(_numpy().empty(len(moves), "float32"), _numpy().empty((len(moves), columns), "float32"))
    _native.evaluate(moves, size, thread_count(threads), found.value, found.policy)
    return found


def analyze_many(
    games: Iterable[Game],
    size: Optional[str] = None,
    *,
    time: Optional[int] = None,
    nodes: Optional[int] = None,
    threads: Optional[int] = None,
) -> Analyses:
    """What `analyze` finds in each unfinished game, using every core. The limits hold for each game.

    With `nodes` alone, the answers are the same whatever the machine, the threads and the other games.
    """
    numpy = _numpy()
    moves, size = games_and_size("analyze_many", games, size)
    best = numpy.empty(len(moves), "int64")
    estimates = numpy.full((len(moves), _native.sides(size)[0]), numpy.nan, "float32")
    scores = estimates.copy()
    _native.analyze_many(moves, size, *limits(time, nodes), thread_count(threads), best, estimates, scores)
    return Analyses(best, estimates[numpy.arange(len(moves)), best], estimates, scores)
