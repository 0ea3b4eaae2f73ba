"""The parts of `make bench` about commands and Python's calls: the streams against the release's, and all by size."""

import json
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple, Optional, Sequence

from support import Section, Setup, run, section, table

ROWS = "EFPG123456"
PRIZES = {"E": 20, "F": 30, "P": 40, "G": 50}

Sheet = dict[str, list[Optional[int]]]


class Cost(NamedTuple):
    """What a run took, and what it wrote."""

    seconds: float
    megabytes: float
    output: str


def cost_of(program: str, words: str, folder: Path, given: str = "", status: int = 0) -> Cost:
    """Runs a program in a folder, with `given` as its input. Any other `status` ends the benchmark."""
    # A child of this process would start with this one's peak of memory, and a child of `time` does not.
    command = ["time", "--format=%M", program, *words.split()]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != status:
        sys.exit(f"{done.stderr[-2000:]}\nStatus {done.returncode} from: {' '.join(command)}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def sheets_of_a_game(dice: random.Random) -> list[Sheet]:
    """The sheet before each turn of a game of two, who write likely scores in random rows."""
    sheets: list[Sheet] = [{row: [None, None] for row in ROWS}]
    orders = [dice.sample(ROWS, len(ROWS)) for _ in range(2)]
    for turn in range(2 * len(ROWS) - 1):
        row = orders[turn % 2][turn // 2]
        sheets.append({name: list(cells) for name, cells in sheets[-1].items()})
        points = dice.choice([0, PRIZES[row]]) if row in PRIZES else int(row) * dice.choice([0, 1, 2, 2, 3, 3, 3, 4])
        sheets[-1][row][turn % 2] = points
    return sheets


def questions(count: int, in_games: bool = False) -> str:
    """Lines for `advise --batch`: every roll of whole games, or else one roll of each of as many games."""
    dice = random.Random(1)
    asked: list[tuple[Sheet, int]] = []
    while len(asked) < count:
        rolls = [(sheet, roll) for sheet in sheets_of_a_game(dice) for roll in (1, 2, 3)]
        asked += rolls if in_games else [dice.choice(rolls)]
    lines = [{"sheet": sheet, "dice": "".join(dice.choices("123456", k=5)), "roll": roll} for sheet, roll in asked]
    return "".join(json.dumps(line) + "\n" for line in lines[:count])


def sample(setup: Setup, words: str, count: int) -> str:
    """The lines of `positions` with those arguments."""
    return run(setup.program("sobremesa"), *f"conecta4 positions --seed 1 --count {count} {words}".split())


def decided_share(setup: Setup, games: str) -> float:
    """The share of positions of 10x10 in which a short search proves that somebody wins within five moves."""
    solved = run(setup.program("sobremesa"), *"conecta4 solve --nodes 20000 --threads 1 --json".split(), given=games)
    answers = [json.loads(line) for line in solved.splitlines()]
    decided = [
        each["lower"] > (100 - len(each["moves"]) - 9) // 2 or -each["upper"] > (100 - len(each["moves"]) - 10) // 2
        for each in answers
    ]
    return decided.count(True) / len(decided)


def streams(setup: Setup) -> Section:
    """The memory of `read`, the time of `advise --batch` and `analyze`, and the samples, against the release's."""
    programs = [setup.released("sobremesa"), setup.program("sobremesa")]
    rows = []

    def add(work: str, before: float, now: float) -> None:
        rows.append([work, f"{before:.3g}", f"{now:.3g}", f"{before / now:.1f}" if now else ""])

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        count = setup.size(1_000_000, 1000)
        for work, text, status in [
            (f"{count:,} positions", sample(setup, "--discs 14", count), 0),
            ("16 MB of newlines", "\n" * setup.size(16 << 20, 1000), 1),
        ]:
            old, new = (cost_of(program, "conecta4 read", folder, text, status) for program in programs)
            if old.output != new.output:
                sys.exit(f"The release reads {work} otherwise.")
            add(f"`read`, {work}: MB", old.megabytes, new.megabytes)

        # Each program has a cache of its own, in case they keep different tables under one name.
        cached = [f"XDG_CACHE_HOME={folder / str(place)} {program}" for place, program in enumerate(programs)]
        for program in cached:
            cost_of("env", f"{program} generala solve", folder)
        count = setup.size(6000, 60)
        for work, in_games in [("whole games", True), ("unrelated sheets", False)]:
            text = questions(count, in_games)
            old, new = (cost_of("env", f"{program} generala advise --batch", folder, text) for program in cached)
            add(f"`advise --batch`, {count:,} lines of {work}: s", old.seconds, new.seconds)

        count = setup.size(400, 4)
        words = f"conecta4 positions --seed 1 --count {count} --discs 30"
        random_games = cost_of(programs[0], words, folder).output
        played = sample(setup, "--discs 30 --level 5", count)
        analyze = "conecta4 analyze --json --threads 1 --time 1"
        apart = sum(cost_of(programs[0], f"{analyze} {game}", folder).seconds for game in played.split())
        together = cost_of(programs[1], analyze, folder, played).seconds
        add(f"`analyze --time 1`, {count} positions, now a stream: s", apart, together)
        shares = [100 * decided_share(setup, games) for games in [random_games, played]]
        add("a sample of 30 discs, now `--level 5`: % decided in five moves", shares[0], shares[1])
    method = "Processor time and peak memory, in one run. The positions are of 10x10."
    return section("Streams", method, table(["work", "the release", "now", "ratio"], rows))


def fill_folder(program: str, folder: Path, count: int) -> None:
    """Gives a data directory so many players of Conecta 4, and to Ana so many finished games of each kind."""
    cost_of(program, "conecta4 --seed 1", folder, "Ana\n6\nrendirse\ns\n0\n")
    cost_of(program, "generala --players Ana,Luis --seed 1", folder, "".join(f"anotar {row}\n" * 2 for row in ROWS))
    for first in list(folder.glob(".sobremesa/**/done/1.json")):
        game = json.loads(first.read_text())
        for number in range(2, count + 1):
            copy = {**game, "id": f"{game['id'][:-8]}{number:08x}", "seed": number}
            first.with_stem(str(number)).write_text(json.dumps(copy))
    results = (folder / "Ana_resultados.txt").read_text()
    (folder / "Ana_resultados.txt").write_text(results * count)
    for player in range(1, count):
        (folder / f"Pupil {player}_resultados.txt").write_text(f"g,{4 + player % 9}\np,7\n")


class Job(NamedTuple):
    """A command to time."""

    name: str
    usual: int
    """How many lines, games or players it usually has, which is `{n}` in its words. 0 if it has no size."""
    words: str
    given: Callable[[int], str] = lambda _: ""


def jobs_of(setup: Setup) -> list[Job]:
    """Every command that asks nothing, in an order in which each finds what it needs."""

    def midgames(count: int) -> str:
        return sample(setup, "--discs 22 --size 7x6", count)

    return [
        Job("--version", 0, "--version"),
        Job("solve", 10, "conecta4 solve --size 7x6", midgames),
        Job("move", 100, "conecta4 move --size 7x6", midgames),
        Job("analyze", 10, "conecta4 analyze --size 7x6 --nodes 1000", midgames),
        Job("positions", 1000, "conecta4 positions --discs 10-40 --count {n} --seed 1"),
        Job("positions --level 3", 10, "conecta4 positions --discs 10-40 --count {n} --seed 1 --level 3"),
        Job("read", 1000, "conecta4 read", midgames),
        Job("review", 0, "conecta4 review --size 7x6 --moves 33425416"),
        Job("prove", 0, "conecta4 prove --size 6x5 --journal journal --proof proof"),
        Job("verify", 0, "conecta4 verify proof"),
        Job("match", 10, "conecta4 match level:1 level:2 --games {n} --seed 1"),
        Job("stats", 20, "conecta4 stats Ana"),
        Job("top", 20, "conecta4 top --all"),
        Job("generala score", 0, "generala score 23334"),
        Job("generala sheet", 0, "generala sheet jugadas.csv --zeros-scored"),
        Job("generala solve", 0, "generala solve"),
        Job("generala advise", 0, "generala advise --dice 23334"),
        Job("generala advise --batch", 20, "generala advise --batch", questions),
        Job("generala review", 20, "generala review"),
        Job("generala standings", 20, "generala standings"),
        Job("generala match", 10, "generala match level:1 level:4 --games {n} --seed 1"),
        Job("export", 20, "export games.zip"),
        Job("import", 20, "import games.zip --data-dir other"),
        Job("rename", 20, "rename Ana Eva"),
    ]


def python_times(multiples: Sequence[int]) -> list[tuple[str, int, list[float]]]:
    """Each call's name, usual size and times. Debian's NumPy is only for Debian's interpreter."""
    has_numpy = subprocess.run([sys.executable, "-c", "import numpy"], capture_output=True).returncode == 0
    python = sys.executable if has_numpy else shutil.which("python3", path=os.defpath)
    output = run("env", "PYTHONPATH=build/python", python, "-B", "bench/python_calls.py", *multiples)
    return [(f"{name}()", usual, times) for name, usual, times in json.loads(output)]


def commands(setup: Setup) -> Section:
    """The processor time of every command and every call of Python, at a usual size and at 10 and 100 times that."""
    program = setup.program("sobremesa")
    multiples = [1] if setup.tiny else [1, 10, 100]
    run(program, "generala", "solve")
    measured: list[tuple[str, int, list[float]]] = [(job.name, job.usual, []) for job in jobs_of(setup)]
    for multiple in multiples:
        with tempfile.TemporaryDirectory() as name:
            fill_folder(program, Path(name), 20 * multiple)
            for job, (_, _, times) in zip(jobs_of(setup), measured):
                if job.usual or multiple == 1:
                    count = job.usual * multiple
                    times.append(
                        1000 * cost_of(program, job.words.format(n=count), Path(name), job.given(count)).seconds
                    )
    measured = sorted(measured + python_times(multiples), key=lambda line: -line[2][-1])
    rows = [
        [f"`{name}`" + (f" ({usual})" if usual else ""), "/".join(f"{each:.0f}" for each in times)]
        for name, usual, times in measured
    ]
    print(table(["work", "ms"], rows))
    method = f"""Milliseconds of processor time at a usual size, in brackets, and at 10 and 100 times that. A size
        counts lines, calls, or a folder's players and games. These are the slowest of the {len(rows)} that the run
        prints. Names with `()` are Python's. Generala's table is cached."""
    return section("Every command", method, table(["work", "ms"], rows[:8]))
