"""Prints the tables of doc/performance.md. Run it on an idle machine.

`pytorch`, `networkit`, `commands` and `algorithms` need a folder of data sets laid out as in
doc/data_sets.md, and the first two need those peers and SciPy. The others make their own graphs.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench import Bench, Words, first_labels, labels_of, seconds_of

Row = list[str]


def words_of(run: str, inputs: Words) -> Words:
    """The arguments of a named run, on what `Bench.planted` returns."""
    unlabelled: dict[str, Words] = {
        "K given": ["partition", *inputs[:-2], "--communities", "10"],
        "K unknown": ["partition", *inputs[:-2]],
        "suggest": ["suggest", *inputs[:-2], "--count", "20"],
        "track": ["track", *inputs],
    }
    return unlabelled.get(run, ["partition", *inputs, "--method", run])


class Tables(Bench):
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

    def pytorch(self) -> Iterator[Row]:
        from torch_gcn import training_seconds

        methods = ["gcn", "paper", "auto", "autoencoder"]
        yield ["set", "labels", "PyTorch", *methods]
        for name in ("cora", "citeseer", "pubmed", "facebook-pages", "planted"):
            if name == "planted":
                self.planted(self.size, "words")
                edges, features, truth = (
                    self.scratch / file for file in ("edges.tsv", "x.mtx", "truth.tsv")
                )
            else:
                edges, features, truth = (
                    self.unpacked(name, file) for file in ("edges.tsv", "features.mtx", "truth.tsv")
                )
            half = name in ("facebook-pages", "planted")
            seeds = labels_of(truth, half) if half else first_labels(truth, 2)
            peer = min(training_seconds(edges, features, seeds, n) for n in (1, 2, 2))
            inputs: Words = [edges, "--features", features, "--first-id", "0"]
            inputs += self.labels_option(seeds)
            ours = [self.compute_seconds(*inputs, "--method", method) for method in methods]
            cells = (f"{seconds:.3g} s, {peer / seconds:.1f}x" for seconds in ours)
            yield [name, "half" if half else "2 a class", f"{peer:.2f} s", *cells]

    def networkit(self) -> Iterator[Row]:
        import networkit

        yield ["set", "Louvain", "modularity", "`--method leiden`", "modularity", "no labels"]
        for name in ("facebook-pages", "com-dblp"):
            edges = self.unpacked(name, "edges.tsv")
            graph = networkit.readGraph(str(edges), networkit.Format.EdgeListTabZero)
            times = []
            for _ in range(3):
                start = time.perf_counter()
                found = networkit.community.PLM(graph).run().getPartition()
                times.append(time.perf_counter() - start)
            ours = self.compute_seconds(edges, "--method", "leiden")
            report = json.loads((self.scratch / "report.json").read_text())
            yield [
                name,
                f"{median(times):.3g} s",
                f"{networkit.community.Modularity().getQuality(found, graph):.3f}",
                f"{ours:.3g} s, {median(times) / ours:.1f}x",
                f"{report['modularity']:.3f}",
                f"{self.compute_seconds(edges):.3g} s",
            ]

    def commands(self) -> Iterator[Row]:
        names = ["wiki", "facebook-pages"]
        columns = [self.commands_on(name, half) for name in names for half in (False, True)]
        yield ["run", *(f"{name}, {labels}" for name in names for labels in ("5 a class", "half"))]
        for run in columns[0]:
            yield [run, *(column.get(run, "") for column in columns)]

    def commands_on(self, name: str, half: bool) -> dict[str, str]:
        truth, model, seeds = (
            self.unpacked(name, "truth.tsv"),
            self.scratch / "m",
            self.scratch / "s",
        )
        graph: Words = [self.unpacked(name, "edges.tsv"), "--first-id", "0"]
        graph += ["--features", self.unpacked(name, "features.mtx")]
        labelled = graph + self.labels_option(labels_of(truth, half))
        runs: dict[str, Words] = {
            "partition": ["partition", *labelled, "--save-model", model],
            **{
                f"with {method}": ["partition", *labelled, "--method", method]
                for method in ("gcn", "paper", "autoencoder")
            },
            "suggest": ["suggest", *labelled, "--count", "20"],
            "explain": ["explain", *labelled, "--vertex", "1"],
            "predict, every vertex": ["predict", *graph, "--model", model],
        }
        if not half:
            seeds.write_text("1\n")
            runs["no labels, K given"] = ["partition", *graph, "--communities", "10"]
            runs["no labels, K unknown"] = ["partition", *graph]
            runs["expand"] = ["expand", *graph, "--seeds", seeds]
        costs = {run: self.wcgcn(*words) for run, words in runs.items()}
        return {run: f"{c.phases['compute']:.2f} / {c.seconds:.2f}" for run, c in costs.items()}

    def algorithms(self) -> Iterator[Row]:
        names = ["lastfm-asia", "com-dblp"]
        program = self.program("benchmark_algorithms")
        columns = [
            subprocess.check_output([program, self.unpacked(name, "edges.tsv")], text=True)
            for name in names
        ]
        yield ["call", *names]
        for cells in zip(*(column.splitlines() for column in columns), strict=True):
            yield [f"`{cells[0].split()[0]}`", *(cell.split()[1] for cell in cells)]

    def serial(self) -> Iterator[Row]:
        phases = ["read", "snapshot", "searches", "conclusion", "write", "whole"]
        yield ["run", *phases, "gain of two threads"]
        program = self.program("benchmark_phases")
        inputs = self.planted(10 * self.size, "words")
        for run in ("auto", "K unknown"):
            words = words_of(run, inputs)
            pairs = [[self.wcgcn(*words, "--threads", n) for n in "12"] for _ in range(3)]
            one, two = (min(runs, key=lambda r: r.seconds) for runs in zip(*pairs, strict=True))
            times = {name: (two.phases[name], two.cpu_phases[name]) for name in two.phases}
            times["whole"] = (sum(two.phases.values()), sum(two.cpu_phases.values()))
            inner = subprocess.check_output([program, str(10 * self.size), run], text=True)
            for name, clock, cpu in map(str.split, inner.splitlines()):
                times[name] = (float(clock), float(cpu))
            # One of the two threads is idle for as long as the work is serial.
            cells = {name: f"{s:.2f} s, {2 * s / cpu - 1:.0%}" for name, (s, cpu) in times.items()}
            yield [run, *(cells[name] for name in phases), f"{one.seconds / two.seconds:.2f}"]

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
            ("five snapshots, new ids", self.size // 10, ["track"]),
        ]:
            rows = {run: [shape, run, f"{size:,}"] for run in runs}
            for vertices in (size, 10 * size):
                inputs = self.planted(vertices, shape)
                for run, row in rows.items():
                    cost = self.wcgcn(*words_of(run, inputs))
                    row += [f"{cost.seconds:.1f}", f"{cost.mebibytes:,.0f}"]
            yield from rows.values()

    def threads(self) -> Iterator[Row]:
        yield ["vertices", "machine", "one thread", "two threads", "gain"]
        for size, repeats in [(self.size // 50, 25), (self.size, 7)]:
            words = words_of("auto", self.planted(size, "words"))
            for state in ("one core free", "idle"):
                one, two = self.on_one_and_two_threads(words, repeats, state != "idle")
                yield [f"{size:,}", state, f"{one:.3g} s", f"{two:.3g} s", f"{one / two:.2f}"]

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
    tables = "pytorch networkit commands algorithms kernels growth threads serial caller".split()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--size", type=int, default=100_000, help="of the smaller planted graphs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Tables(args.build, args.data, args.size, Path(scratch))
        for table in [args.only] if args.only else tables:
            for number, row in enumerate(getattr(bench, table)()):
                print("|", " | ".join(row), "|", flush=True)
                if number == 0:
                    print("|", " --- |" * len(row), sep="")
            print()


if __name__ == "__main__":
    main()
