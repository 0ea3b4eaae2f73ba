"""Times each call of the Python module at some multiples of a usual size, and prints the table of commands.py as JSON.

    PYTHONPATH=build/python python3 bench/python_calls.py 1 10 100
"""

import json
import sys
import time
from typing import Any, Callable, Sequence

import sobremesa
from sobremesa import Position, generala

Work = Callable[[Sequence[str]], object]


def each(call: Callable[[str], object]) -> Work:
    """The work of making a call for each game."""
    return lambda games: [call(game) for game in games]


def look_at(game: str) -> object:
    """Makes a position, and asks it all that a player would."""
    position = Position(game, "7x6")
    return position.grid, position.winner, position.after(position.legal_columns[0])


# Each call's usual number of games, and the work on so many of 7x6.
CALLS: dict[str, tuple[int, Work]] = {
    "Position": (100, each(look_at)),
    "read": (100, lambda games: sobremesa.read("\n".join(games))),
    "positions": (1000, lambda games: sobremesa.positions(range(10, 41), count=len(games), seed=1)),
    "solve": (10, each(lambda game: sobremesa.solve(game, "7x6"))),
    "outcome": (10, each(lambda game: sobremesa.outcome(game, "7x6"))),
    "bounds": (10, each(lambda game: sobremesa.bounds(game, "7x6", nodes=1000))),
    "column_scores": (10, each(lambda game: sobremesa.column_scores(game, "7x6"))),
    "solve_many": (10, lambda games: sobremesa.solve_many(games, "7x6")),
    "choose": (100, each(lambda game: sobremesa.choose(game, "7x6", seed=1))),
    "analyze": (10, each(lambda game: sobremesa.analyze(game, "7x6", nodes=1000))),
    "analyze_many": (10, lambda games: sobremesa.analyze_many(games, "7x6", nodes=1000)),
    "evaluate": (1000, lambda games: sobremesa.evaluate(games, "7x6")),
    "encode": (1000, lambda games: sobremesa.encode(games, "7x6")),
    "review": (1, each(lambda _: sobremesa.review("0101020", "4x4"))),
    "generala.score": (100, each(lambda _: generala.score("23334"))),
    "generala.advise": (10, each(lambda _: generala.advise({"P": [40, None]}, "23334"))),
}


def milliseconds(work: Work, games: Sequence[str]) -> float:
    """The processor time of the work, on all its threads."""
    start = time.process_time()
    work(games)
    return 1000 * (time.process_time() - start)


def main(multiples: list[int]) -> None:
    """Prints each call's name, usual size and times. A first call, which loads what it needs, is not counted."""
    games = sobremesa.positions(22, "7x6", count=1000 * max(multiples), seed=1)
    rows: list[Any] = []
    for name, (usual, work) in CALLS.items():
        work(games[:1])
        rows.append([name, usual, [milliseconds(work, games[: usual * multiple]) for multiple in multiples]])
    print(json.dumps(rows))


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]])
