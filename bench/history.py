"""What grows with the number of stored games, on a server and in the site, against the last release."""

from support import Section, Setup, find, run, section, table


def pairs_in(output: str) -> dict[str, tuple[float, float]]:
    """The two numbers of each line, by its label."""
    return {label: (float(first), float(second)) for label, first, second in find(r"^(.+): (\S+) (\S+)$", output)}


def gain(label: str, before: float, now: float) -> list[str]:
    """A row of the table."""
    return [label, f"{before:,.0f}", f"{now:,.0f}", f"{before / now:.1f}"]


def tour(setup: Setup) -> Section:
    """Every call and every screen, over a usual history and over ten and a hundred times that."""
    sizes = [4, 8] if setup.tiny else [50, 500, 5000]
    lines = find(r"^(the \w+),? (.+): ([\d ]+)$", run("node", "bench/scale/tour.js", *sizes))
    rows, counts = [], []
    for kind, name in [("the call", "calls"), ("the page", "screens of the page"), ("the site", "of the site")]:
        timed = [(label, [int(time) for time in times.split()]) for each, label, times in lines if each == kind]
        slowest = max(timed, key=lambda line: line[1][0])
        growing = sorted(timed, key=lambda line: line[1][0] - line[1][-1])[:2]
        shown = dict([slowest, *growing])
        rows += [[f"{kind} `{label}`", "/".join(map(str, times))] for label, times in shown.items()]
        counts.append(f"{len(timed)} {name}")
    method = f"""Milliseconds, from one run in Chromium, of {counts[0]}, {counts[1]} and {counts[2]}. Of each kind,
        these are the slowest and the two that grow most. A call has its longest time, and a screen the time until it
        stops changing."""
    return section("Every call and screen", method, table(["stored games", "/".join(map(str, sizes))], rows))


def history(setup: Setup) -> Section:
    """The first exercise, the lists, deleting, importing and starting, with a long history."""
    games, flawless, in_site = setup.size(10_000, 20), setup.size(30, 2), setup.size(5000, 20)
    sizes = ["--games", games, "--flawless", flawless, "--runs", setup.size(3, 1)]
    served = pairs_in(run("node", "bench/scale/history.js", "--other", setup.released("sobremesa"), *sizes))
    site = ["node", "bench/scale/site_history.js", "--games", in_site, "--runs", setup.size(3, 1), "--site"]
    old, new = (pairs_in(run(*site, folder)) for folder in [setup.released("site"), setup.program("site")])

    review = served.pop("one review")[1]
    rows = [gain(label, *times) for label, times in served.items()]
    rows += [gain(f"the site: {label}", old[label][1], new[label][1]) for label in new]
    empty, *full = [times for label, times in new.items() if label.startswith("starting")]
    waits = " and ".join(f"{times[0] / empty[0]:.1f}" for times in full)
    method = f"""Milliseconds of processor time, against the last release in the same run. A new server has {games:,}
        games, or for the exercise {flawless} with no mistake. The site, in Chromium, imports {in_site:,}."""
    reviews = served["the first exercise"][1] / review
    remarks = f"""The first exercise takes {reviews:.1f} reviews' time. The wait for the site's first screen is {waits}
        times an empty one's."""
    return section("Long histories", method, table(["work", "release", "now", "times as fast"], rows), remarks)
