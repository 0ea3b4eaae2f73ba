"""What the parts of the benchmark share: running a program, finding its figures, and laying them out."""

import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence


class Setup(NamedTuple):
    """What to measure with. A peer or a folder that was not given is empty."""

    build: Path
    tiny: bool
    positions: str
    c4: str
    fairy: str
    reference: str

    def program(self, name: str) -> str:
        """The path of a built program."""
        return str(self.build / name)

    def released(self, name: str) -> str:
        """The path of something built from the last release, such as `sobremesa` or `site`."""
        return str(Path("build/released/build", name).resolve())

    def size(self, full: int, tiny: int) -> int:
        """How much work to do."""
        return tiny if self.tiny else full


class Section(NamedTuple):
    """What a part writes: Markdown for docs/benchmarks.md, and perhaps a sentence for the README."""

    text: str
    headline: str = ""


def run(*words: object, given: str = "", statuses: Sequence[int] = (0,)) -> str:
    """The output of a command with `given` as its input. Any status but `statuses` ends the benchmark."""
    command = [str(word) for word in words]
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    if done.returncode not in statuses:
        sys.exit(f"{done.stdout}{done.stderr}\nStatus {done.returncode} from: {' '.join(command)}")
    return done.stdout


def find(pattern: str, output: str) -> list[tuple[str, ...]]:
    """The groups of each match. With no match the benchmark ends, so that no figure is ever empty."""
    found = [match.groups() for match in re.finditer(pattern, output, re.MULTILINE)]
    return found or sys.exit(f"{output}\nThat has nothing like: {pattern}")


def figure(label: str, output: str) -> float:
    """The first number after a label."""
    return float(find(re.escape(label) + r"\s*(-?\d[\d.e+-]*)", output)[0][0])


def paragraph(text: str) -> str:
    """The text, with its lines broken anew."""
    return textwrap.fill(" ".join(text.split()), 120, break_on_hyphens=False)


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table in Markdown."""
    first, *others = ["| " + " | ".join(map(str, row)) + " |" for row in [heading, *rows]]
    return "\n".join([first, "|---" * len(heading) + "|", *others])


def section(title: str, *blocks: str, headline: str = "") -> Section:
    """A section of tables and paragraphs."""
    laid_out = [block if block.startswith("|") else paragraph(block) for block in blocks]
    return Section("\n\n".join([f"## {title}", *laid_out]), headline)
