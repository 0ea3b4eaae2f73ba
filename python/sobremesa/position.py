"""Positions of Conecta 4, and what is proved about them."""
import itertools
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Optional, Union

from . import _native

DEFAULT_SIZE = "10x10"

Game = Union[str, Sequence[int], "Position"]
"""A digit for each disc ("3342", or "" or "-" for none), a list of columns, or a Position. Columns count from 0."""


def within(name: str, value: int, lowest: int, highest: int) -> int:
    """The value of an argument, which must be a whole number in the range."""
    if not hasattr(value, "__index__") or not lowest <= value <= highest:
        raise ValueError(f"{name} must be a whole number from {lowest} to {highest}, not {value!r}")
    return operator.index(value)


def moves_and_size(game: Game, size: Optional[str]) -> tuple[str, str]:
    """A game as digits, and its board: that of a Position, else `size`, else the largest."""
    if isinstance(game, Position):
        if size not in (None, game.size):
            raise ValueError(f"the position is on a {game.size} board, not {size}")
        return game.moves, game.size
    if not hasattr(game, "__iter__"):
        raise ValueError(f"a game is a text of digits, a list of columns or a Position, not {game!r}")
    moves = game if isinstance(game, str) else "".join(str(within("a column", column, 0, 9)) for column in game)
    return moves, DEFAULT_SIZE if size is None else str(size)


@dataclass(frozen=True, init=False)
class Position:
    """The board after a legal game, which may be over. Players are 1, who began, and 2."""

    moves: str
    size: str

    def __init__(self, game: Game = "", size: Optional[str] = None) -> None:
        """The board of `size`, as COLUMNSxROWS, after `game`."""
        moves, size = moves_and_size(game, size)
        _native.winner(moves, size)  # It raises for what is no game.
        object.__setattr__(self, "moves", moves.strip("-"))
        object.__setattr__(self, "size", size)

    @property
    def grid(self) -> list[list[int]]:
        """The rows from the top, with 0 for an empty cell."""
        columns, rows = _native.sides(self.size)
        cells = iter(_native.cells(self.moves, self.size))
        return [list(itertools.islice(cells, columns)) for _ in range(rows)]

    @property
    def legal_columns(self) -> list[int]:
        """Where a disc may go: nowhere once the game is over."""
        return _native.legal_columns(self.moves, self.size)

    @property
    def winner(self) -> Optional[int]:
        """Who has connected four, if anyone."""
        return _native.winner(self.moves, self.size) or None

    @property
    def is_over(self) -> bool:
        """Whether somebody has won or the board is full."""
        return not self.legal_columns

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return len(self.moves) % 2 + 1

    def after(self, column: int) -> "Position":
        """The position after one more disc."""
        return Position(self.moves + str(within("a column", column, 0, 9)), self.size)

    def __str__(self) -> str:
        """The board, drawn with X for player 1."""
        return "\n".join(" ".join(".XO"[cell] for cell in row) for row in self.grid)


class Bounds(NamedTuple):
    """What is proved about a score, and how many positions were searched for it."""

    lower: int
    upper: int
    nodes: int

    @property
    def score(self) -> Optional[int]:
        """The score, if the bounds meet."""
        return self.lower if self.lower == self.upper else None
