"""Samples of positions, and the calls that give arrays, against the solver and the calls about one game."""
import runpy
import signal
import subprocess
import sys
import threading
import unittest
from collections.abc import Callable
from pathlib import Path

import numpy as np

import sobremesa
from sobremesa import Position

ROOT = Path(__file__).resolve().parents[2]


def solved_endgames() -> tuple[list[str], list[list[float]]]:
    """Labelled games of 6x5 that are quick to prove, and the score of each column, with NaN for a full one."""
    lines = [line.split() for line in (ROOT / "tests/data/connect4/solved/6x5.txt").read_text().splitlines()]
    lines = [line for line in lines if len(line[0]) >= 12]
    return [line[0] for line in lines], [[float(text.replace("x", "nan")) for text in line[2:]] for line in lines]


class Samples(unittest.TestCase):
    """Ranges of discs, and the games of a level."""

    def test_a_range_has_the_positions_of_each_number(self) -> None:
        self.assertEqual(len(sobremesa.positions(range(4), "7x6")), 1 + 7 + 49 + 238)
        self.assertEqual({len(game) for game in sobremesa.positions(range(10, 13), count=50, seed=1)}, {10, 11, 12})

    def test_the_seed_alone_fixes_a_levels_sample(self) -> None:
        def sample(level: int, seed: int, threads: int) -> list[str]:
            return sobremesa.positions(range(6, 31), count=20, level=level, seed=seed, threads=threads)

        for level in [2, 5]:
            self.assertEqual(len(set(sample(level, 1, 1))), 20)
            self.assertEqual(sample(level, 1, 1), sample(level, 1, 3))
        self.assertNotEqual(sample(2, 1, 1), sample(2, 2, 1))
        self.assertNotEqual(sample(2, 1, 1), sample(3, 1, 1))


class Arrays(unittest.TestCase):
    """Planes, the network's opinion and analyses."""

    def test_planes_have_the_mover_first_and_the_top_row_first(self) -> None:
        games = [*sobremesa.positions(range(9, 13), "7x5", count=20, seed=1), "0101010", "-"]
        planes = sobremesa.encode(games, "7x5")
        self.assertEqual((planes.shape, planes.dtype), ((22, 2, 5, 7), np.uint8))
        for game, (own, other) in zip(games, planes):
            position = Position(game, "7x5")
            self.assertEqual((own * position.player + other * (3 - position.player)).tolist(), position.grid)

    def test_the_network_mostly_knows_who_wins_and_how(self) -> None:
        games = sobremesa.positions(range(12, 21), "7x6", count=100, level=4, seed=1)
        scores = np.array([sobremesa.column_scores(game, "7x6") for game in games], float)
        results = np.sign(np.nanmax(scores, axis=1))
        value, policy = sobremesa.evaluate(games, "7x6")
        np.testing.assert_allclose(policy.sum(axis=1), 1, atol=1e-5)
        self.assertFalse(policy[np.isnan(scores)].any())
        self.assertGreater(np.corrcoef(value, results)[0, 1], 0.7)
        self.assertGreater(np.mean(np.sign(scores[range(100), policy.argmax(axis=1)]) == results), 0.85)

    def test_the_rules_overrule_the_network(self) -> None:
        value, policy = sobremesa.evaluate(["010101", "01010", "11223", "010100"], "5x4")
        self.assertEqual((value[0], value[2]), (1, -1))
        self.assertEqual(policy[:3].tolist(), [[1, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0.5, 0, 0, 0, 0.5]])
        self.assertEqual(value[1], -value[3])

    def test_an_opinion_depends_only_on_the_board(self) -> None:
        games = sobremesa.positions(range(30), count=3000, seed=1)
        backwards = sobremesa.evaluate(games[::-1], threads=1)
        for array, other in zip(sobremesa.evaluate(games, threads=3), backwards):
            np.testing.assert_array_equal(array, other[::-1])
        np.testing.assert_array_equal(*sobremesa.evaluate(["3456", "5634"]).policy)

    def test_analyses_agree_with_the_labelled_positions(self) -> None:
        games, scores = solved_endgames()
        self.assertGreater(len(games), 10)
        found = sobremesa.analyze_many(games, "6x5", nodes=1_000_000, threads=2)
        np.testing.assert_array_equal(found.scores, scores)
        np.testing.assert_array_equal(found.estimates, np.sign(scores))
        np.testing.assert_array_equal(found.scores[range(len(games)), found.best], np.nanmax(scores, axis=1))
        np.testing.assert_array_equal(found.value, np.sign(np.nanmax(scores, axis=1)))

    def test_a_limit_on_nodes_gives_each_game_its_own_analysis(self) -> None:
        games = sobremesa.positions(range(4, 9), count=6, seed=1)
        found = sobremesa.analyze_many(map(Position, games), nodes=3000, threads=3)
        self.assertTrue(np.isnan(found.scores).any())
        for game, best, estimates in zip(games, found.best, found.estimates):
            alone = sobremesa.analyze(game, nodes=3000)
            self.assertEqual(best, alone["best"])
            expected = [each.get("estimate", np.sign(each.get("score", 0))) for each in alone["columns"]]
            np.testing.assert_allclose(estimates, expected, atol=1e-6)

    def test_games_may_be_none_or_the_rows_of_an_array(self) -> None:
        self.assertEqual(sobremesa.encode([], "7x6").shape, (0, 2, 6, 7))
        self.assertEqual(sobremesa.evaluate([], "7x6").policy.shape, (0, 7))
        self.assertEqual(sobremesa.analyze_many([]).scores.shape, (0, 10))
        np.testing.assert_array_equal(sobremesa.encode(np.array([[3, 4], [5, 5]])), sobremesa.encode(["34", "55"]))

    def test_bad_input_is_a_value_error_with_its_cause(self) -> None:
        calls: dict[str, Callable[[], object]] = {
            r"games\[1\].*column 7": lambda: sobremesa.encode(["3", "37"], "7x6"),
            r"games\[2\].*already over": lambda: sobremesa.analyze_many(["", "", "0101010"], time=10**9),
            "evaluate takes a list": lambda: sobremesa.evaluate("3342"),
            "different sizes": lambda: sobremesa.evaluate([Position("", "7x6"), Position()]),
            "11x4": lambda: sobremesa.evaluate([], "11x4"),
            "go up by one": lambda: sobremesa.positions(range(4, 20, 2), count=1),
            "ask for a count": lambda: sobremesa.positions(4, level=2),
            "no room": lambda: sobremesa.positions(range(44), "7x6", count=1),
        }
        for cause, call in calls.items():
            with self.assertRaisesRegex(ValueError, cause):
                call()

    def test_other_threads_run_meanwhile_and_ctrl_c_ends_the_call(self) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        endless: list[Callable[[], object]] = [
            lambda: sobremesa.analyze_many(["", "4", "5"], time=10**9, threads=2),
            lambda: sobremesa.positions(40, count=10**7, level=5),
        ]
        for call in endless:
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
                call()

    def test_only_arrays_need_numpy(self) -> None:
        code = "import sys; sys.modules['numpy'] = None; import sobremesa as s; print(s.solve('', '4x4')); s.encode([])"
        ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        self.assertEqual(ended.stdout, "0\n")
        self.assertIn("pip install numpy", ended.stderr)

    def test_the_example_learns_something_but_less_than_level_5(self) -> None:
        ours, theirs = runpy.run_path(str(ROOT / "examples/python/train_network.py"))["train"](1000)
        self.assertTrue(0.1 < ours < theirs, (ours, theirs))
