"""Solving, playing, reviewing, making and reading positions of Conecta 4.

A score is for the player to move: 0 is a draw, a win with the game's Nth disc is 1 + (cells - N) // 2, and a loss is
minus the rival's score. `size` is COLUMNSxROWS, 10x10 unless it is given. Times are in milliseconds.
"""
import json
import random
from collections.abc import Iterable
from typing import Any, Literal, Optional

from . import _native
from .position import DEFAULT_SIZE, Bounds, Game, Position, moves_and_size, within

LONGEST_TIME = 2**31 - 1
LARGEST_NUMBER = 2**64 - 1
MOST_POSITIONS = 10_000_000


def _threads(threads: Optional[int]) -> int:
    """So many threads, or else one for each core."""
    return _native.core_count() if threads is None else within("threads", threads, 1, 256)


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
    time = None if time is None else within("time", time, 1, LONGEST_TIME)
    nodes = None if nodes is None else within("nodes", nodes, 0, LARGEST_NUMBER)
    return Bounds(*_native.solve([moves], size, book, _threads(threads), False, time, nodes)[0])


def solve(game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1) -> int:
    """The exact score of an unfinished game. Early on a large board it never ends: use `bounds` there."""
    return bounds(game, size, book=book, threads=threads).lower


def solve_many(
    games: Iterable[Game], size: Optional[str] = None, *, book: bool = True, threads: Optional[int] = None
) -> list[int]:
    """The exact score of each of many games on one board, using every core."""
    if isinstance(games, str):
        raise ValueError("solve_many takes a list of games")
    named = [moves_and_size(game, size) for game in games]
    sizes = {board for _, board in named} or {DEFAULT_SIZE}
    if len(sizes) > 1:
        raise ValueError("the games are on boards of different sizes")
    answers = _native.solve([moves for moves, _ in named], sizes.pop(), book, _threads(threads), False, None, None)
    return [lower for lower, _, _ in answers]


def outcome(
    game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1
) -> Literal["win", "draw", "loss"]:
    """How the game ends for the player to move, which is quicker to prove than the score."""
    moves, size = moves_and_size(game, size)
    lower, upper, _ = _native.solve([moves], size, book, _threads(threads), True, None, None)[0]
    if lower > 0:
        return "win"
    return "loss" if upper < 0 else "draw"


def column_scores(
    game: Game, size: Optional[str] = None, *, book: bool = True, threads: int = 1
) -> list[Optional[int]]:
    """The exact score of each column for the player to move, and None for a full one."""
    return _native.column_scores(*moves_and_size(game, size), book, _threads(threads))


def choose(
    game: Game, size: Optional[str] = None, *, level: int = 3, time: int = 1000, seed: Optional[int] = None
) -> int:
    """The column that a level from 1 to 5 plays. Only level 5 uses `time`, and only the others `seed`."""
    moves, size = moves_and_size(game, size)
    return _native.choose(moves, size, within("level", level, 1, 5), within("time", time, 1, LONGEST_TIME), _seed(seed))


def analyze(game: Game, size: Optional[str] = None, *, time: int = 1000) -> dict[str, Any]:
    """Each column's score or estimate, and the best line, as `sobremesa conecta4 analyze --json` gives them."""
    return dict(json.loads(_native.analyze(*moves_and_size(game, size), within("time", time, 1, LONGEST_TIME))))


def review(game: Game, size: Optional[str] = None, *, lang: str = "en") -> dict[str, Any]:
    """The coach's verdict on each move, as `sobremesa conecta4 review --json` gives it, in "es" or "en"."""
    return dict(json.loads(_native.review(*moves_and_size(game, size), lang)))


def positions(
    discs: int, size: str = DEFAULT_SIZE, *, count: Optional[int] = None, seed: Optional[int] = None
) -> list[str]:
    """Games that reach distinct positions of so many discs: all, won ones included, or a sample of `count`."""
    discs = within("discs", discs, 0, 100)
    if count is not None:
        return _native.positions(size, discs, within("count", count, 1, MOST_POSITIONS), _seed(seed))
    games = _native.positions(size, discs, MOST_POSITIONS + 1, None)
    if len(games) > MOST_POSITIONS:
        raise ValueError(f"there are more than {MOST_POSITIONS} such positions: ask for a count")
    return games


def read(board: Any, size: Optional[str] = None, *, reading: str = "") -> list[Position]:
    """Each position in a text, as `sobremesa conecta4 read` takes it, or in a list of rows or a NumPy array.

    What can be read in several ways raises ValueError, which gives the `size` and the `reading` that choose each.
    """
    text = str(board.tolist() if hasattr(board, "tolist") else board)
    return [Position(moves, found) for moves, found in _native.read(text, size, reading)]
