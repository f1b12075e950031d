"""Prints the tables of doc/performance.md. Run it on an idle machine.

`peers` needs PyTorch, SciPy and igraph, and a folder of data sets laid out as in doc/results.md.
The other tables make their own graphs.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

Row = list[str]
Words = list[str | Path]


@dataclass
class Run:
    seconds: float  # Of the whole process.
    compute: float
    mebibytes: float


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


def seconds_of(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def words_of(run: str, inputs: Words) -> Words:
    """The arguments of a named run, on what `Bench.planted` returns."""
    unlabelled: dict[str, Words] = {
        "K given": ["partition", *inputs[:-2], "--communities", "10"],
        "K unknown": ["partition", *inputs[:-2]],
        "suggest": ["suggest", *inputs[:-2], "--count", "20"],
        "track": ["track", *inputs],
    }
    return unlabelled.get(run, ["partition", *inputs, "--method", run])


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
        compute = json.loads(report.read_text())["seconds"]["compute"]
        return Run(seconds, compute, int(peak.read_text()) / 1024)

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
        if shape == "five snapshots":
            sequence = f"--vertices {size} --communities {size // 200} --snapshots 5"
            self.wcgcn("generate", *sequence.split(), "--switching", "0.02", "--output", edges)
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

    def kernels(self) -> Iterator[Row]:
        program = self.program("benchmark_kernels")
        output = subprocess.check_output([program, "--benchmark_format=json"])
        runs = {run["name"]: run for run in json.loads(output)["benchmarks"]}
        yield ["kernel", "times its plain form", "rate", "of the machine's"]
        for name, run in runs.items():
            kernel, _, form = name.partition("/")
            if form == "plain":
                continue
            unit = "bytes" if "bytes" in run else "multiply_adds"
            lead = f"{runs[kernel + '/plain']['cpu_time'] / run['cpu_time']:.1f}" if form else ""
            rate = f"{run[unit] / 1e9:.1f} G {unit}/s"
            share = f"{run[unit] / runs['machine_' + unit][unit]:.0%}"
            yield [cell.replace("_", " ") for cell in (kernel, lead, rate, share)]

    def peers(self) -> Iterator[Row]:
        import igraph
        from torch_gcn import training_seconds

        if self.data is None:
            raise SystemExit("the peers table needs --data")
        methods = ["gcn", "paper", "auto", "autoencoder"]
        yield [
            "set",
            "PyTorch",
            *methods,
            "igraph's Leiden",
            "no labels, edges alone",
            "with features",
        ]
        for name in ("cora", "citeseer", "pubmed"):
            edges, features = self.data / name / "edges.tsv", self.data / name / "features.mtx.gz"
            seeds = first_labels(self.data / name / "truth.tsv", 2)
            inputs: Words = [edges, "--features", features, "--first-id", "0"]
            peer = min(training_seconds(edges, features, seeds, n) for n in (1, 1, 2))
            labels = self.labels_option(seeds)
            ours = [self.compute_seconds(*inputs, *labels, "--method", m) for m in methods]

            graph = igraph.Graph.Read_Edgelist(str(edges), directed=False)
            start = time.perf_counter()
            graph.community_leiden("modularity", n_iterations=-1)
            leiden = time.perf_counter() - start
            unlabelled = [leiden, self.compute_seconds(edges), self.compute_seconds(*inputs)]
            yield [
                name,
                f"{peer:.2f} s",
                *(f"{seconds:.3f} s, {peer / seconds:.1f}x" for seconds in ours),
                *(f"{seconds:.3f} s" for seconds in unlabelled),
            ]

    def compute_seconds(self, *words: str | Path) -> float:
        return median(self.wcgcn("partition", *words).compute for _ in range(5))

    def growth(self) -> Iterator[Row]:
        yield ["graph", "run", "vertices", "seconds", "MiB", "ten times as many: seconds", "MiB"]
        every_run = ["auto", "gcn", "paper", "autoencoder", "K given", "K unknown", "suggest"]
        for shape, size, runs in [
            ("words", self.size, every_run),
            ("no features", self.size, ["auto", "K unknown"]),
            ("star", self.size, ["auto", "paper", "K unknown"]),
            ("path", self.size, ["auto", "paper", "K unknown"]),
            ("500 communities", self.size // 10, ["auto", "K unknown"]),
            ("communities of 200", self.size, ["K unknown"]),
            ("768 dense features", self.size // 10, ["auto"]),
            ("five snapshots", self.size // 10, ["track"]),
        ]:
            rows = {run: [shape, run, f"{size:,}"] for run in runs}
            for vertices in (size, 10 * size):
                inputs = self.planted(vertices, shape)
                for run, row in rows.items():
                    cost = self.wcgcn(*words_of(run, inputs))
                    row += [f"{cost.seconds:.1f}", f"{cost.mebibytes:,.0f}"]
            yield from rows.values()

    def threads(self) -> Iterator[Row]:
        yield ["vertices", "run", "machine", "one thread", "two threads", "gain"]
        for size, repeats, runs in [
            (self.size // 50, 25, ["auto"]),
            (self.size, 7, ["auto"]),
            (10 * self.size, 3, ["auto", "K unknown"]),
        ]:
            inputs = self.planted(size, "words")
            for run, busy in [("auto", True), *((run, False) for run in runs)]:
                one, two = self.on_one_and_two_threads(words_of(run, inputs), repeats, busy)
                state = "one core free" if busy else "idle"
                yield [f"{size:,}", run, state, f"{one:.3g} s", f"{two:.3g} s", f"{one / two:.2f}"]

    def on_one_and_two_threads(self, words: Words, repeats: int, busy: bool) -> list[float]:
        count = max(1, (os.cpu_count() or 2) - 1) if busy else 0
        rivals = [subprocess.Popen("yes", stdout=subprocess.DEVNULL) for _ in range(count)]
        try:
            pairs = [
                [self.wcgcn(*words, "--threads", n).seconds for n in "12"] for _ in range(repeats)
            ]
        finally:
            for rival in rivals:
                rival.kill()
        return [median(seconds) for seconds in zip(*pairs, strict=True)]

    def caller(self) -> Iterator[Row]:
        yield ["level", "compiling adjacency_list.hpp", "compiling the caller", "ratio", "the call"]
        here = Path(__file__).resolve().parent
        bare = self.scratch / "bare.cpp"
        bare.write_text("#include <boost/graph/adjacency_list.hpp>\n")
        for level in ("O0", "O2"):
            compiler: Words = [os.environ.get("CXX", "c++"), "-std=c++20", f"-{level}", "-c"]
            compiler += ["-I", here.parents[1], "-I", self.build / "include"]
            compiler += ["-o", self.scratch / "caller.o"]
            pairs = [
                [seconds_of(*compiler, file) for file in (bare, here / "caller.cpp")]
                for _ in range(7)
            ]
            alone, ours = (median(seconds) for seconds in zip(*pairs, strict=True))
            program = self.program(f"benchmark_caller_{level}")
            call = median(float(subprocess.check_output(program)) for _ in range(7))
            ratio = f"{ours / alone:.2f}"
            yield [f"`-{level}`", f"{alone:.1f} s", f"{ours:.1f} s", ratio, f"{call:.2f} s"]


def main() -> None:
    tables = ["kernels", "peers", "growth", "threads", "caller"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--size", type=int, default=100_000, help="of the smaller planted graphs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.build, args.data, args.size, Path(scratch))
        for table in [args.only] if args.only else tables:
            for number, row in enumerate(getattr(bench, table)()):
                print("|", " | ".join(row), "|", flush=True)
                if number == 0:
                    print("|", " --- |" * len(row), sep="")
            print()


if __name__ == "__main__":
    main()
