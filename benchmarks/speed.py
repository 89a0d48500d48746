"""How fast triagebot is, as a ratio to Drain3, amd-node-scraper and a bare literal scan in the same run.

    make bench
    python benchmarks/speed.py PEERS_PYTHON [--megabytes 100] [--keep DIR] [--only logs growth issues start hostile]

Prints the table of docs/speed.md, and exits with 1 if a target is missed. Times are processor time, the least of a
few runs. Needs Linux or macOS, and 13 times `--megabytes` of disk.
"""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from speed_hostile import HOSTILE
from speed_inputs import LOGS, ROOT, dense_issue, issue, log_lines

RUNS = 3
ISSUES = 9
PARSE = ("-m", "triagebot", "parse")
LIBRARIES = "import lark, pydantic; from pydantic import BaseModel"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


class Row(NamedTuple):
    work: str
    ours: str
    beside: str
    result: str
    target: str = "none"
    met: bool = True


def python(*arguments, stdin=None):
    with subprocess.Popen([sys.executable, *map(str, arguments)], stdin=stdin, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status:
        sys.exit(f"failed: {arguments}")
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), output)


def diagnose(file, cause, *, piped=False):
    if piped:
        with subprocess.Popen(["cat", file], stdout=subprocess.PIPE) as cat:
            run = python(*PARSE, "-", "--format", "json", stdin=cat.stdout)
    else:
        run = python(*PARSE, file, "--format", "json")
    if [each["cause"] for each in json.loads(run.output)["diagnoses"][:1]] != [cause]:
        sys.exit(f"{file}: the buried fault, {cause}, was not found")
    return run


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def bare_scan(file):
    """Only finds the literals of the grammars and signatures: no lines, no cleaning and no parsing."""
    from ahocorasick_rs import BytesAhoCorasick, Implementation

    from triagebot.pipeline import Triager

    literals = [literal.encode() for literal in Triager().literals.literals]
    automaton = BytesAhoCorasick(literals, implementation=Implementation.DFA)
    with file.open("rb") as blocks:
        found = (automaton.find_matches_as_indexes(block.lower()) for block in iter(lambda: blocks.read(1 << 18), b""))
        return timed(sum, map(len, found))


class Bench:
    def __init__(self, peers, folder, megabytes):
        self._peers, self._folder, self._size = peers, folder, megabytes

    def _peer(self, name, *files):
        command = [self._peers, Path(__file__).with_name("speed_peers.py"), name, *files]
        return list(map(float, subprocess.check_output(command).split()))

    def _log(self, name, megabytes):
        file = self._folder / f"{name}-{megabytes}.log"
        if not file.exists():
            with (partial := file.with_suffix(".part")).open("w", encoding="utf-8") as output:
                output.writelines(log_lines(LOGS[name], megabytes * 10**6))
            partial.rename(file)
        return file

    def logs(self):
        for name, log in LOGS.items():
            file, work = self._log(name, self._size), f"{self._size} MB {name}"
            pairs = [(diagnose(file, log.cause).seconds, *self._peer("drain3", file)) for _ in range(RUNS)]
            ours, drain = map(min, zip(*pairs, strict=True))
            others = [("Drain3", drain, 3), ("bare scan", bare_scan(file), 0)]
            if name == "kernel log":
                others.insert(1, ("node-scraper", *self._peer("node-scraper", file), 20))
            for peer, theirs, least in others:
                result, target = f"{theirs / ours:.1f} times the speed", f"{least} or more" if least else "none"
                yield Row(work, f"{ours:.2f} s", f"{peer} {theirs:.2f} s", result, target, theirs >= least * ours)

    def growth(self):
        name, size = "HIP trace", self._size
        for way in ("file", "pipe"):
            short, long = (
                diagnose(self._log(name, n), LOGS[name].cause, piped=way == "pipe") for n in (size, size * 10)
            )
            ratio = long.seconds / short.seconds
            yield Row(
                f"{size * 10:,} MB {name}, from a {way}",
                f"{long.seconds:.1f} s",
                f"{size} MB {short.seconds:.2f} s",
                f"{ratio:.1f} times the time, in {long.megabytes:.0f} MB",
                "11 or less, in under 300 MB",
                ratio <= 11 and long.megabytes < 300,
            )

    def issues(self):
        from triagebot import triage

        for name, make in (("of pasted logs", issue), ("of reports run together", dense_issue)):
            files = [self._folder / f"issue-{seed}.md" for seed in range(ISSUES)]
            for seed, file in enumerate(files):
                file.write_text(make(65_000, seed), "utf-8")
            texts = [file.read_text("utf-8") for file in files]
            # The first round warms up. Nothing that is cached depends on a text, only on grammars and signatures.
            rounds = [[timed(triage, text) for text in texts] + self._peer("drain3", *files) for _ in range(2 * RUNS)]
            best = list(map(min, zip(*rounds, strict=True)))
            ours, theirs = median(best[:ISSUES]), median(best[ISSUES:])
            times = f"{ours * 1e3:.0f} ms", f"Drain3 {theirs * 1e3:.1f} ms", f"{ours / theirs:.1f} times the time"
            yield Row(f"65 KB issue {name}, warm", *times, "3 or less", ours <= 3 * theirs)

    def start(self):
        (file := self._folder / "report.md").write_text(issue(15_000, 1), "utf-8")
        pairs = [(python(*PARSE, file).seconds, python("-c", LIBRARIES).seconds) for _ in range(5 * RUNS)]
        ours, floor = map(min, zip(*pairs, strict=True))
        for cached in Path(os.environ["TRIAGEBOT_CACHE_DIR"]).iterdir():
            cached.unlink()
        first, beside = python(*PARSE, file).seconds, f"importing lark and pydantic {floor:.2f} s"
        work = "`parse` of a 15 KB report"
        yield Row(work, f"{ours:.2f} s", beside, f"{ours / floor:.1f} times the time", "4 or less", ours <= 4 * floor)
        yield Row(f"{work}, first run", f"{first:.2f} s", beside, f"{first / floor:.1f} times the time")

    def hostile(self):
        """Each input as the longest post that GitHub allows, then at 5% and 50% of `--megabytes`."""
        for size in (65_000, self._size * 50_000, self._size * 500_000):
            runs = {}
            for name, make in HOSTILE.items():
                (file := self._folder / "hostile.txt").write_text(make(size), "utf-8")
                runs[name] = python(*PARSE, file)
            worst = max(runs, key=lambda name: runs[name].seconds)
            yield Row(
                f"slowest of {len(runs)} hostile inputs of {size / 1e6:g} MB: {worst}",
                f"{runs[worst].seconds:.1f} s",
                f"their median {median(run.seconds for run in runs.values()):.1f} s",
                f"all in {max(run.megabytes for run in runs.values()):.0f} MB or less",
            )


def main():
    parts = ["logs", "growth", "issues", "start", "hostile"]
    parser = argparse.ArgumentParser()
    parser.add_argument("peers", help="the Python of an environment that has drain3 and amd-node-scraper")
    parser.add_argument("--megabytes", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="keep the generated logs here, for the next run")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    compileall.compile_dir(ROOT / "src", quiet=1)  # As pip does on installing.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TRIAGEBOT_CACHE_DIR"] = str(Path(scratch, "cache"))
        (folder := arguments.keep or Path(scratch)).mkdir(exist_ok=True)
        python(*PARSE, ROOT / "examples/batchnorm.md")  # Builds the caches.
        bench, missed = Bench(arguments.peers, folder, arguments.megabytes), False
        print("| work | triagebot | beside | result | target |\n|---|--:|---|---|---|")
        for row in (row for part in arguments.only for row in getattr(bench, part)()):
            print("|", " | ".join(row[:-1]) + ("" if row.met else ": **missed**"), "|", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
