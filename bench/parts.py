"""The parts of `make bench`. Each runs some of the programs in this folder, and says how its figures were taken."""

import json
import shlex
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

from commands import commands, streams
from history import history, tour
from kernels import kernels
from support import Section, Setup, figure, find, run, section, table

OWN_POSITIONS = Path("tests/data/connect4")


def solver(setup: Setup) -> Section:
    """The Conecta 4 solver against c4, on two threads, and with its book."""
    percent = setup.size(30, 1)
    bench = [setup.program("connect4_solver_bench"), setup.positions or OWN_POSITIONS, "--percent", percent]
    work = ["speed"] if setup.positions else ["boards", "--boards", "7x6", "--memory", "256"]
    peer = ["--peer", shlex.quote(setup.c4) + " {size} {memory}"] if setup.c4 else []
    output = run(*bench, *peer, "--only", *work)
    line = r"^(.+?) +(\d+) positions +{} +([\d.]+) s +(\d+) nodes"
    ours = find(line.format("ours"), output)
    heading = ["positions", "million nodes", "seconds"]
    rows = [[f"{name} ({count})", f"{int(nodes) / 1e6:.1f}", f"{float(took):.2f}"] for name, count, took, nodes in ours]
    headline = ""
    if setup.c4:
        heading += ["c4's nodes", "c4's seconds", "times as fast"]
        ratios = []
        for row, mine, (_, _, took, nodes) in zip(rows, ours, find(line.format("peer"), output), strict=True):
            ratios.append(float(took) / float(mine[2]))
            row += [f"{int(nodes) / 1e6:.1f}", f"{float(took):.2f}", f"{ratios[-1]:.1f}"]
        headline = f"The Conecta 4 solver is {min(ratios):.0f} to {max(ratios):.0f} times as fast as c4, on one thread."
    remarks = f"Two threads solve the empty 7x6 board {figure('ratio', run(*bench, '--only', 'threads')):.1f}"
    remarks += " times as fast as one."
    if setup.positions:
        book = find(r"(\d+) positions.*slowest +([\d.]+)", run(*bench, "--only", "book"))
        remarks += f""" With the book and an empty table, the slowest of {sum(int(count) for count, _ in book)}
            positions of 7x6 takes {max(float(took) for _, took in book):.2f} s."""
    method = """One thread, no book, and 256 MB, kept between positions. A row is the start of a file, with its count.
        Every score is checked. Only our time includes taking the memory."""
    return section("The Conecta 4 solver", method, table(heading, rows), remarks, headline=headline)


def match_score(setup: Setup, player: str, rival: str, size: str, games: int) -> str:
    """The score of `player` in a match, with its 95% interval over the pairs of games if they differ."""
    options = ["--size", size, "--games", games, "--time", 20, "--margin", 2000, "--seed", 1, "--unconfined", "--json"]
    played = json.loads(run(setup.program("sobremesa"), "conecta4", "match", player, rival, *options))["games"]
    if any(game["forfeit"] for game in played):
        sys.exit(f"A game was forfeited: {played}")
    scores = [game["result"] if game["first"] == player else 1 - game["result"] for game in played]
    pairs = [(first + second) / 2 for first, second in zip(scores[::2], scores[1::2], strict=True)]
    margin = 1.96 * statistics.stdev(pairs) / len(pairs) ** 0.5
    return f"{statistics.mean(pairs):.2f}" + (f" ± {margin:.2f}" if margin else "")


def levels(setup: Setup) -> Section:
    """Each level of Conecta 4 against the one below, and level 5 against Fairy-Stockfish and solved positions."""
    games = setup.size(200, 4)
    rows = [
        [size, *(match_score(setup, f"level:{n}", f"level:{n - 1}", size, games) for n in range(2, 6))]
        for size in ["7x6", "10x10"]
    ]
    output = run(setup.program("connect4_engine_bench"), "--time", 20, *sorted(OWN_POSITIONS.glob("solved/*")))
    kept, tried = (sum(map(int, column)) for column in zip(*find(r"kept (\d+) of (\d+)", output)))
    remarks = f"At 20 ms, level 5 keeps the result in {kept} of {tried} solved positions on twelve sizes."
    headline = ""
    if setup.fairy:
        rival = shlex.join([sys.executable, str(Path("bench/fairy.py").resolve()), setup.fairy, "100"])
        duels = setup.size(40, 4)
        score = match_score(setup, "level:5", rival, "10x10", duels)
        headline = f"On 10x10, level 5 scores {score} of 1 in {duels} games against Fairy-Stockfish at 100 ms a move."
        remarks += f" {headline}"
    method = f"""Each level's score against the one below, in {games} games of `match --time 20`: random openings from
        both sides, and 60,000 nodes a move for level 5. ± is a 95% interval over the pairs."""
    return section("Conecta 4's levels", method, table(["board", *"2345"], rows), remarks, headline=headline)


def rival(setup: Setup) -> Section:
    """The scale of the Conecta 4 rival, the levels on it, and scripted players against the rival who follows them."""
    games = setup.size(1600, 8)
    tops = {"7x6": setup.size(1800, 200), "10x10": setup.size(2400, 200)}

    def measured(part: str, size: str, pattern: str) -> list[tuple[str, ...]]:
        """The figures of one part of the tool, with a seed that did not calibrate the scale."""
        options = ["--size", size, "--games", games, "--up-to", tops[size], "--seed", 7]
        return find(pattern, run(setup.program("rival_bench"), part, *options))

    steps, rows = [], []
    for size, top in tops.items():
        scores = [float(score) for (score,) in measured("steps", size, r"scores (\S+)")]
        steps.append(f"{min(scores):.2f} to {max(scores):.2f} on {size}, up to {top}")
        rows.append([f"rating, {size}", 0, *(rating for (rating,) in measured("levels", size, r"rates (.*)"))])
    for size in tops:
        rows.append([f"wins, {size}", *(share for (share,) in measured("adaptive", size, r"wins (.*)")), ""])
    method = f"""Each step of 200 points scores {", and ".join(steps)}: {games} games a step, or a quarter above
        level 4. Wins are against "A tu medida", in games 11 to 50 of {max(1, games // 40)} newcomers."""
    heading = ["level", "random", *"1234", "5, at 60,000 nodes"]
    return section("Conecta 4's ratings", method, table(heading, rows))


def coach(setup: Setup) -> Section:
    """What the lesson of a review of Conecta 4 is worth, and how long a review takes."""
    games = setup.size(30, 2)
    rows = []
    for name, learner, size in [("a scripted beginner", 0, "10x10"), ("level 2", 2, "7x6")]:
        output = run(setup.program("coach_bench"), "--seed", 2, "--size", size, "--learner", learner, "--games", games)
        labels = ["gain at the lesson", "gain at the decisive move", "seconds of CPU for a review"]
        means = [find(label + r" +(\S+) ± (\S+)", output)[0] for label in labels]
        rows.append([f"{name}, {size}", *(f"{float(mean):.2f} ± {float(error):.2f}" for mean, error in means)])
    method = f"""Reviews of {games} lost games. The gain is what the loser scores after the better column, less after
        the move played, in 40 games each between the same players. ± is one standard error."""
    return section("The coach", method, table(["loser", "gain at the lesson", "at the decisive move", "seconds"], rows))


def prover(setup: Setup) -> Section:
    """`prove` against `solve --outcome`, and `verify` on what it wrote."""

    def timed(*words: object) -> tuple[str, float]:
        """The output and the seconds of a command of Conecta 4."""
        start = time.monotonic()
        output = run(setup.program("sobremesa"), "conecta4", *words, "--memory", 1024, given="-\n")
        return output, time.monotonic() - start

    rows = []
    for size in ["6x6"] if setup.tiny else ["9x5", "7x8"]:
        with tempfile.TemporaryDirectory() as folder:
            board = ["--size", size, "--json", "--threads"]
            runs = [
                timed("solve", "--outcome", "--no-book", *board, 1),
                timed("prove", "--journal", f"{folder}/one", "--proof", f"{folder}/proof", *board, 1),
                timed("prove", "--journal", f"{folder}/two", *board, 2),
            ]
            _, checking = timed("verify", f"{folder}/proof", "--threads", 2)
        if len({json.loads(output)["outcome"] for output, _ in runs}) != 1:
            sys.exit(f"The outcomes differ: {runs}")
        cells = [f"{took:.1f} ({json.loads(output)['nodes'] / 1e6:.0f})" for output, took in runs]
        rows.append([size, *cells, f"{checking:.1f}"])
    heading = ["empty board", "`solve --outcome`", "`prove`", "on two threads", "`verify`, on two"]
    return section("Proofs", "Seconds (and millions of nodes) with 1 GB, from one run.", table(heading, rows))


def generala_solver(setup: Setup) -> Section:
    """Solving two-player Generala from a cold cache, against the baseline."""
    command = [setup.program("generala_bench"), "speed", "--program", setup.program("sobremesa")]
    baseline = ["--baseline", shlex.quote(setup.reference)] if setup.reference else []
    # A missed target of speed is a figure like any other. A wrong answer is not.
    output = run(*command, *baseline, "--cases", "tests/data/generala/cases.jsonl", statuses=[0, 1])
    find(r"same bytes.*at least 1$", output)
    (error,), *_ = find(r"largest error in the cases +(\S+) +at most \S+\d$", output)
    seconds = figure("cold cache, one thread, s", output)
    headline = f"Two-player Generala is solved in {seconds:.1f} s on one thread"
    if setup.reference:
        headline += f", {figure('times as fast as the baseline', output):.0f} times as fast as a plain solver"
    text = f"""{headline}: a whole `generala solve` from a cold cache, with a peak of
        {figure("peak memory, MB", output):.0f} MB and a table of {figure("cache, MB", output):.0f} MB. Two threads are
        {figure("times as fast as one", output):.1f} times as fast. `--doble` takes
        {figure("times the default's time", output):.1f} times as long, and
        {figure("--doble: peak memory, MB", output):.0f} MB. Afterwards `advise` takes
        {figure("advise on the slowest sheet, s", output):.2f} s on the slowest sheet, and a review
        {figure("review of a game, s", output):.2f} s. The largest error in `tests/data/generala/cases.jsonl` is
        {float(error):.5f}."""
    return section("The Generala solver", text, headline=f"{headline}.")


def generala_levels(setup: Setup) -> Section:
    """Generala's levels against perfect play, and level 5 at larger tables."""
    bench = setup.program("generala_bench")
    games, tables = setup.size(3000, 20), setup.size(1200, 12)
    output = run(bench, "games", "--games", setup.size(100_000, 2000), "--match-games", games)
    found = find(r"^(\w.*?) +[\d.]+ ± [\d.]+ +([\d.]+) ± ([\d.]+)$", output)
    scores = [f"{mean} ± {error}" for _, mean, error in found]
    shares = [
        f"{float(mean):.4f} ± {float(error):.4f} among {int(rivals) + 1}"
        for rivals, mean, error in find(r"^(\d+) +\S+ ± \S+ +(\S+) ± (\S+)", run(bench, "tables", "--games", tables))
    ]
    method = f"""Scores against level 5 in {games} games of two: a half, less the chance that the player's choices gave
        away, which has the mean of the results and far less noise. ± is one standard error."""
    remarks = f"""Against players who want only points, level 5's share of {tables} games, also without luck, is
        {" and ".join(shares)}."""
    return section("Generala's levels", method, table([name for name, _, _ in found], [scores]), remarks)


def server(setup: Setup) -> Section:
    """The server with a classroom's games, and with many times more."""
    seconds = setup.size(15, 2)
    rows = []
    for games in [setup.size(40, 2), setup.size(400, 4), setup.size(1000, 6)]:
        output = run("node", "bench/classroom/classroom.js", "--games", games, "--seconds", seconds)
        times = find(r"moves: median (\S+) ms, 99% (\S+) ms", output)[0]
        bare, quick = figure("a bare save: median", output), figure("within 20 ms:", output)
        rows.append([games, bare, *times, f"{quick}%", f"{figure('peak memory:', output):.0f}"])
    method = f"""For {seconds} s, both games against levels 1 to 5, with five streams and a move a second at each table.
        Times are milliseconds until a move is synced and acknowledged, beside a bare save on the same disk. The clients
        share the cores. The server is then killed, and no acknowledged move may be lost."""
    heading = ["games", "bare save", "median", "99th percentile", "within 20", "peak MB"]
    headline = f"With {games} games at once, the server saves and acknowledges {quick}% of moves within 20 ms."
    return section("The server", method, table(heading, rows), headline=headline)


def folders(setup: Setup) -> Section:
    """The terminal over a school's data directory."""
    players, games, runs = setup.size(10_000, 20), setup.size(100_000, 20), setup.size(7, 1)
    output = run("node", "bench/scale/scale.js", "--players", players, "--games", games, "--runs", runs)
    text = f"""With {players:,} players, one of whom has {games:,} games, a whole run of the program takes
        {figure("logging in, and statistics", output):.0f} ms for the statistics,
        {figure("and the top 10", output):.0f} for the top 10 and {figure("saving a result", output):.0f} to save a
        result. `cat` reads the players' files in {figure("cat of the folder", output):.0f}. These are medians of {runs}
        runs, from the system's cache."""
    return section("Large folders", text)


def site(setup: Setup) -> Section:
    """The site's download, start and speed, in Chromium."""
    output = run("node", "bench/site/site.js", "load", "stalls", "advice", "solver")
    download = figure("the offline copy included", output)
    method = """Chromium, with gzip, DevTools' "Fast 4G" line and the page's thread slowed four times. Workers cannot be
        slowed. Each is from one run."""
    text = f"""The first screen shows in {figure("the first screen", output):.0f} ms, and {download} MB come before the
        first move, the offline copy included. During a search a move is stored in
        {figure("(median of 21)", output):.0f} ms, and the page pauses for {figure("the page's thread", output):.0f} at
        most. Generala's first advice takes {figure("the very first", output):.0f} ms with its downloads, and later ones
        {figure("any other", output):.0f}, in {figure("advice: the tab's peak", output):.0f} MB. Solving the empty 7x6
        board takes {figure("ratio", output):.1f} times the native program's processor time, for the same nodes."""
    return section("The site", method, text, headline=f"The site downloads {download} MB before the first move.")


def apart(setup: Setup) -> Section:
    """How soon a live move shows on another phone, and how soon a guest plays."""
    output = run("node", "bench/site/apart.js")
    text = f"""Two phones in Chromium play Conecta 4 through ntfy on the loopback address, with the pages' threads
        slowed four times. A disc is drawn on the other phone {figure("(median of 21)", output):.0f} ms after the tap
        (median of 21), and {figure("(worst)", output):.0f} at worst. A guest's first move takes
        {figure("the link's included", output):.0f} taps, counting the one on the link, and a name."""
    return section("Playing apart", text)


PARTS: dict[str, Callable[[Setup], Section]] = {
    part.__name__: part
    for part in [solver, levels, rival, coach, prover, generala_solver, generala_levels, server, site, apart, folders]
    + [kernels, history, streams, commands, tour]
}
