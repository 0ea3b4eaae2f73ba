"""The solvers' inner loops, natively and in the site, beside those of the last release."""

import resource
import tempfile

from support import Section, Setup, figure, run, section, table

# The rules with the smallest table.
QUICK_RULES = "E=1,F=1,P=1,G=1,served=0"


def generala_seconds(program: str, rules: list[str]) -> float:
    """The processor time of solving two-player Generala on one thread, from a cold cache."""
    with tempfile.TemporaryDirectory() as cache:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run("env", f"XDG_CACHE_HOME={cache}", program, "generala", "solve", "--threads", 1, "--json", *rules)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def in_site(program: str, site: str, measure: str) -> str:
    """What a measure of bench/site/site.js prints for a site, and the program that was built with it."""
    return run("env", f"SOBREMESA_PROGRAM={program}", f"SOBREMESA_SITE={site}", "node", "bench/site/site.js", measure)


def kernels(setup: Setup) -> Section:
    """Each solver's processor time, and how many times as fast as the release's it is."""
    builds = [(path("sobremesa"), path("site")) for path in [setup.released, setup.program]]
    size, house, doble = ("7x5", QUICK_RULES, QUICK_RULES) if setup.tiny else ("7x6", "straight=ace", "GD=100")
    rules = ["--rules", QUICK_RULES] if setup.tiny else []
    rounds = range(setup.size(3, 1))
    native = [min(generala_seconds(program, rules) for _ in rounds) for program, _ in builds]
    boards = [[in_site(*build, f"solver:{size}") for _ in rounds] for build in builds]
    board, board_in_site = (
        [min(figure(label, output) for output in outputs) for outputs in boards] for label in ["native", "here"]
    )
    houses = [figure("exact advice", in_site(*build, f"rules:{house}")) for build in builds]
    largest = in_site(*builds[-1], f"rules:{doble}")

    times = {
        "two-player Generala": native,
        f"the site: Generala with `{house}`": houses,
        f"the empty {size} board": board,
        f"the site: the empty {size} board": board_in_site,
    }
    rows = [[work, f"{old:.2f}", f"{new:.2f}", f"{old / new:.2f}"] for work, (old, new) in times.items()]
    text = f"""Processor seconds on one thread, the site's in Chromium. The site takes
        {board_in_site[1] / board[1]:.1f} times as long as the program for that board, and the release's
        {board_in_site[0] / board[0]:.1f}. It solves `{doble}` in {figure("exact advice", largest):.0f} s, and the tab
        peaks at {figure("peak after", largest):.0f} MB."""
    return section("The solvers against the release", table(["work", "release", "now", "times as fast"], rows), text)
