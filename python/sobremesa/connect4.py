"""Solving, playing, reviewing, making and reading positions of Conecta 4.

A score is for the player to move: 0 is a draw, a win with the game's Nth disc is 1 + (cells - N) // 2, and a loss is
minus the rival's score. `size` is COLUMNSxROWS, 10x10 unless it is given. Times are in milliseconds.
"""
import json
import random
from collections.abc import Iterable
from typing import Any, Literal, Optional, Union

from . import _native
from .arguments import LARGEST_NUMBER, LONGEST_TIME, games_and_size, limits, thread_count
from .position import DEFAULT_SIZE, Bounds, Game, Position, moves_and_size, within

MOST_POSITIONS = 10_000_000


def _seed(seed: Optional[int]) -> int:
    """That seed, or else one from the module `random`."""
    return random.getrandbits(64) if seed is None else within("seed", seed, 0, LARGEST_NUMBER)


def bounds(
    game: Game,
    size: Optional[str] = None,
    *,
    time: Optional[int] = None,
    nodes: Optional[int] = None,
    book: bool = True,
    threads: int = 1,
) -> Bounds:
    """What can be proved about the score of an unfinished game within `time`, or in about so many `nodes`."""
    moves, size = moves_and_size(game, size)
    return Bounds(*_native.solve([moves], size, book, thread_count(threads), False, *limits(time, nodes))[0])


def solve(game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1) -> int:
    """The exact score of an unfinished game. Early on a large board it never ends: use `bounds` there."""
    return bounds(game, size, book=book, threads=threads).lower


def solve_many(
    games: Iterable[Game], size: Optional[str] = None, *, book: bool = True, threads: Optional[int] = None
) -> list[int]:
    """The exact score of each of many games on one board, using every core."""
    moves, size = games_and_size("solve_many", games, size)
    answers = _native.solve(moves, size, book, thread_count(threads), False, None, None)
    return [lower for lower, _, _ in answers]


def outcome(
    game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1
) -> Literal["win", "draw", "loss"]:
    """How the game ends for the player to move, which is quicker to prove than the score."""
    moves, size = moves_and_size(game, size)
    lower, upper, _ = _native.solve([moves], size, book, thread_count(threads), True, None, None)[0]
    if lower > 0:
        return "win"
    return "loss" if upper < 0 else "draw"


def column_scores(
    game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1
) -> list[Optional[int]]:
    """The exact score of each column for the player to move, and None for a full one."""
    return _native.column_scores(*moves_and_size(game, size), book, thread_count(threads))


def choose(
    game: Game, size: Optional[str] = None, *, level: int = 3, time: int = 1000, seed: Optional[int] = None
) -> int:
    """The column that a level from 1 to 5 plays. Only level 5 uses `time`, and only the others `seed`."""
    moves, size = moves_and_size(game, size)
    return _native.choose(moves, size, within("level", level, 1, 5), within("time", time, 1, LONGEST_TIME), _seed(seed))


def analyze(
    game: Game, size: Optional[str] = None, *, time: Optional[int] = None, nodes: Optional[int] = None
) -> dict[str, Any]:
    """Each column's score or estimate, and the best line, as `sobremesa conecta4 analyze --json` gives them.

    With neither limit, `time` is 1000.
    """
    return dict(json.loads(_native.analyze(*moves_and_size(game, size), *limits(time, nodes))))


def review(game: Game, size: Optional[str] = None, *, lang: str = "en") -> dict[str, Any]:
    """The coach's verdict on each move, as `sobremesa conecta4 review --json` gives it, in "es" or "en"."""
    return dict(json.loads(_native.review(*moves_and_size(game, size), lang)))


def _disc_range(discs: Union[int, range]) -> tuple[int, int]:
    """The fewest discs and the most."""
    if not isinstance(discs, range):
        if not hasattr(discs, "__index__"):
            raise ValueError(f"discs must be a whole number or a range, such as range(10, 41), not {discs!r}")
        discs = range(discs, discs + 1)
    if not discs or discs.step != 1:
        raise ValueError(f"a range of discs must hold some, and go up by one, unlike {discs!r}")
    return within("discs", discs[0], 0, 100), within("discs", discs[-1], 0, 100)


def positions(
    discs: Union[int, range],
    size: str = DEFAULT_SIZE,
    *,
    count: Optional[int] = None,
    seed: Optional[int] = None,
    level: Optional[int] = None,
    threads: Optional[int] = None,
) -> list[str]:
    """Games that reach distinct positions of so many discs: all, won ones included, or a sample of `count`.

    A sample is of random games, or of those that a `level` plays against itself, on every core. It is short if they
    bring no more. `seed` alone fixes it.
    """
    fewest, most = _disc_range(discs)
    if count is not None:
        count = within("count", count, 1, MOST_POSITIONS)
        level = None if level is None else within("level", level, 1, 5)
        return _native.positions(size, fewest, most, count, _seed(seed), level, thread_count(threads))
    if level is not None:
        raise ValueError("a level's games give only a sample: ask for a count")
    games = _native.positions(size, fewest, most, MOST_POSITIONS + 1, None, None, 1)
    if len(games) > MOST_POSITIONS:
        raise ValueError(f"there are more than {MOST_POSITIONS} such positions: ask for a count")
    return games


def read(board: Any, size: Optional[str] = None, *, reading: str = "") -> list[Position]:
    """Each position in a text, as `sobremesa conecta4 read` takes it, or in a list of rows or a NumPy array.

    What can be read in several ways raises ValueError, which gives the `size` and the `reading` that choose each.
    """
    text = str(board.tolist() if hasattr(board, "tolist") else board)
    return [Position(moves, found) for moves, found in _native.read(text, size, reading)]
