"""Grades an agent's moves against the exact solver. Put your own in place of `agent`.

    make python
    PYTHONPATH=build/python python3 examples/python/grade_agent.py
"""
from collections.abc import Callable

import sobremesa
from sobremesa import Position

SIZE = "7x6"


def agent(position: Position) -> int:
    """The column to play. This one asks level 2; yours might look at `position.grid`."""
    return sobremesa.choose(position, level=2, seed=1)


def sign(score: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return (score > 0) - (score < 0)


def grade(player: Callable[[Position], int], games: list[str]) -> None:
    """Prints how often the player keeps the result of a position that is not lost, and how often it is perfect."""
    positions = [Position(game, SIZE) for game in games]
    graded = kept = perfect = 0
    for position, best in zip(positions, sobremesa.solve_many(positions)):
        if best < 0:
            continue
        column = player(position)
        score = sobremesa.column_scores(position)[column]
        if score is None:
            raise ValueError(f"column {column} is full after {position.moves}")
        graded += 1
        kept += sign(score) == sign(best)
        perfect += score == best
    print(f"Of {graded} positions that are not lost, it keeps the result in {kept} and is perfect in {perfect}.")


if __name__ == "__main__":
    grade(agent, sobremesa.positions(20, SIZE, count=100, seed=1))
