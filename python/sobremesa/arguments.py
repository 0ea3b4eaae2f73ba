"""Checking the arguments that several calls share."""
from collections.abc import Iterable
from typing import Optional

from . import _native
from .position import DEFAULT_SIZE, Game, Position, moves_and_size, within

LONGEST_TIME = 2**31 - 1
LARGEST_NUMBER = 2**64 - 1


def thread_count(threads: Optional[int]) -> int:
    """So many threads, or else one for each core."""
    return _native.core_count() if threads is None else within("threads", threads, 1, 256)


def limits(time: Optional[int], nodes: Optional[int]) -> tuple[Optional[int], Optional[int]]:
    """The limits of a search, each of which may be missing."""
    return (
        None if time is None else within("time", time, 1, LONGEST_TIME),
        None if nodes is None else within("nodes", nodes, 0, LARGEST_NUMBER),
    )


def games_and_size(call: str, games: Iterable[Game], size: Optional[str]) -> tuple[list[str], str]:
    """The games of a call as digits, and the one board that they are on."""
    if isinstance(games, (str, Position)):
        raise ValueError(f"{call} takes a list of games")
    all_moves = []
    sizes = set()
    for game in games:
        moves, board = moves_and_size(game, size)
        all_moves.append(moves)
        sizes.add(board)
    if len(sizes) > 1:
        raise ValueError("the games are on boards of different sizes")
    return all_moves, sizes.pop() if sizes else size or DEFAULT_SIZE
