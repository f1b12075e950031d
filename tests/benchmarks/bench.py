"""Runs and times the command, on data sets and on planted graphs."""

import gzip
import json
import random
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Words = list[str | Path]


@dataclass
class Run:
    seconds: float  # Of the whole process.
    phases: dict[str, float]
    mebibytes: float
    cpu_phases: dict[str, float]


def first_labels(truth: Path, count: int) -> dict[int, int]:
    """Of each class, the first so many vertices after a fixed shuffle."""
    rows = [line.split() for line in truth.read_text().splitlines() if line[0].isdigit()]
    random.Random(0).shuffle(rows)
    seen: Counter[str] = Counter()
    labels = {}
    for vertex, name in rows:
        seen[name] += 1
        if seen[name] <= count:
            labels[int(vertex)] = int(name)
    return labels


def labels_of(truth: Path, half: bool) -> dict[int, int]:
    """Those of every other vertex, or five a class."""
    if half:
        return {v: name for v, name in first_labels(truth, sys.maxsize).items() if v % 2 == 0}
    return first_labels(truth, 5)


def renumber_each_snapshot(edges: Path, vertices: int) -> None:
    header, *rows = edges.read_text().splitlines()
    with edges.open("w") as lines:
        print(header, file=lines)
        for u, v, snapshot in (map(int, row.split()) for row in rows):
            print(u + snapshot * vertices, v + snapshot * vertices, snapshot, sep="\t", file=lines)


def seconds_of(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


@dataclass
class Bench:
    build: Path
    data: Path | None
    size: int
    scratch: Path

    def wcgcn(self, *words: str | Path) -> Run:
        report = self.scratch / "report.json"
        command = [self.build / "wcgcn", *words, "--quiet", "--report", report]
        if "--output" not in words:
            command += ["--output", self.scratch / "result.tsv"]
        peak = self.scratch / "peak"
        seconds = seconds_of("time", "--format=%M", f"--output={peak}", *command)
        told = json.loads(report.read_text())
        return Run(seconds, told["seconds"], int(peak.read_text()) / 1024, told["cpu_seconds"])

    def program(self, target: str) -> Path:
        build: Words = ["cmake", "--build", self.build, "--target", target]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        return self.build / "tests" / "benchmarks" / target

    def labels_option(self, labels: dict[int, int]) -> Words:
        path = self.scratch / "labels.tsv"
        path.write_text("id\tclass\n" + "".join(f"{v}\t{name}\n" for v, name in labels.items()))
        return ["--labels", path]

    def planted(self, size: int, shape: str, per_class: int = 5) -> Words:
        """The inputs of a run: the graph, any features, and last any labels."""
        edges, truth, features = (self.scratch / n for n in ("edges.tsv", "truth.tsv", "x.mtx"))
        if shape in ("star", "path"):
            with edges.open("w") as lines:
                lines.writelines(
                    f"{0 if shape == 'star' else v - 1}\t{v}\n" for v in range(1, size)
                )
            return [edges, *self.labels_option({1: 0, size - 1: 1})]
        if shape in ("five snapshots", "five snapshots, new ids"):
            sequence = f"--vertices {size} --communities {size // 200} --snapshots 5"
            self.wcgcn("generate", *sequence.split(), "--switching", "0.02", "--output", edges)
            if shape.endswith("new ids"):
                renumber_each_snapshot(edges, size)
            return [edges]
        kinds: dict[str, Words] = {
            "words": ["--features", features, "--feature-count", "1000", "--signal", "0.15"],
            "768 dense features": ["--features", features, "--feature-count", "768", "--dense"],
        }
        communities = {"500 communities": 500, "communities of 200": size // 200}.get(shape, 10)
        graph = (
            f"--vertices {size} --communities {communities} --degree 20 --mixing 0.45 --skew 0.33"
        )
        files: Words = ["--output", edges, "--truth", truth, *kinds.get(shape, [])]
        self.wcgcn("generate", *graph.split(), *files)
        reading: Words = ["--features", features, "--first-id", "0"] if shape in kinds else []
        return [edges, *reading, *self.labels_option(first_labels(truth, per_class))]

    def compute_seconds(self, *words: str | Path) -> float:
        return median(self.wcgcn("partition", *words).phases["compute"] for _ in range(5))

    def unpacked(self, name: str, file: str) -> Path:
        """A file of a data set. Timings leave gzip out."""
        if self.data is None:
            raise SystemExit("this table needs --data")
        packed = self.data / name / f"{file}.gz"
        if not packed.exists():
            return self.data / name / file
        plain = self.scratch / f"{name}-{file}"
        plain.write_bytes(gzip.decompress(packed.read_bytes()))
        return plain
