"""Holds the planner's prices to runs of the real compiler, and fits others to the same runs.

python -m benchmarks.fit                 the plan over each run in compiler_runs.csv, and the fitted prices
python -m benchmarks.fit --measure 10    first compiles that many more chunks, drawn from the recipes, and adds them
python -m benchmarks.fit --again         first compiles every run anew, as for another compiler
"""

import argparse
import csv
import random
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pydantic import TypeAdapter
from scipy.optimize import linprog, nnls

from zoo.common.base.host import this_host
from zoo.common.commands.registry import installed
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import EMBEDDING, block_shapes, parameter_count
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.prices import Term, terms
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import Settings, settle
from zoo.common.llm.plan.sizes import CODE_MARGIN, BinarySize, Sizer
from zoo.common.llm.search.probe import Probe, write_probe
from zoo.common.recipe import Quantization, Recipe
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, GraphFile

RUNS = Path(__file__).with_name("compiler_runs.csv")
LARGEST_DRAWN = 220_000_000  # parameters in a chunk: one layer of a 7B


@dataclass(frozen=True)
class CompilerRun:
    """A chunk of a recipe's shape with random weights, and what the compiler made of it."""

    recipe: str
    part: str  # embedding, head, or a count of layers
    precision: str
    context: int
    batch_sizes: str
    soc: str
    block_size: int = 0  # of LPBQ, at 4 bits
    qairt: str = ""
    binary_bytes: int = 0
    scratch_bytes: int = 0
    peak_bytes: int = 0
    seconds: float = 0  # on a host whose pace is 1

    @property
    def chunk(self) -> Chunk:
        layers = int(self.part) if self.part.isdecimal() else 0
        return Chunk(0, layers, self.part == "embedding", self.part == "head")

    @property
    def settings(self) -> Settings:
        recipe = language_models()[self.recipe]
        # The prices are by the byte and the parameter, so the runs have no part with a width of its own.
        even = Quantization(self.precision, recipe.quantization.kv_bits, self.block_size or None)
        recipe = replace(recipe, quantization=replace(even, online_hadamard=False, common_rows=0, embedding_bits=16))
        options = LlmOptions(soc=(self.soc,), precision=self.precision, context_length=(self.context,), effort="fast")
        options = replace(options, batch_sizes=tuple(map(int, self.batch_sizes.split())))
        return settle(PlanRequest(recipe, recipe.dimensions, options, this_host()))

    def planned(self) -> BinarySize:
        settings = self.settings
        return Sizer(settings).binary(self.chunk, settings.chips[0], settings.graphs)

    def terms(self) -> dict[str, Term]:
        settings, chunk = self.settings, self.chunk
        weights = Sizer(settings).weights(chunk)
        return terms(settings.dims, weights, len(chunk.layers), chunk.head, settings.sizes)


def language_models() -> dict[str, Recipe]:
    recipes = map(installed().recipe, installed().recipe_names())
    return {recipe.name: recipe for recipe in recipes if isinstance(recipe, Recipe)}


def read_runs() -> list[CompilerRun]:
    with RUNS.open(newline="", encoding="utf-8") as file:
        return TypeAdapter(list[CompilerRun]).validate_python(list(csv.DictReader(file)))


def write_runs(runs: list[CompilerRun]) -> None:
    with RUNS.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, [field.name for field in fields(CompilerRun)], lineterminator="\n")
        writer.writeheader()
        writer.writerows(map(asdict, runs))


def drawn(seed: int) -> CompilerRun:
    choose, recipes = random.Random(seed).choice, language_models()
    while True:
        name, part = choose(list(recipes)), choose(["1", "1", "1", "2", "2", "3", "head", "embedding"])
        sizes, soc = (
            choose(["128 1", "128 1", "64 1", "32 1", "256 1", "1", "128"]),
            choose(["sm8550", "sm8650", "sm8750", "sm8850", "sa8295"]),
        )
        run = CompilerRun(name, part, choose(["w4a16", "w8a16"]), choose([512, 1024, 2048, 4096]), sizes, soc)
        run = replace(run, block_size=choose([0, 32, 64]))
        if parameter_count(recipes[name].dimensions, run.chunk.blocks) <= LARGEST_DRAWN:
            return run


def measured(run: CompilerRun) -> CompilerRun:
    settings, chunk = run.settings, run.chunk
    dims, scheme, chip, block = settings.dims, settings.scheme, settings.chips[0], chunk.blocks[0]
    matrices = {name: shape for name, shape in block_shapes(dims, block).items() if len(shape) == 2}
    widths = tuple((scheme.bits[n], scheme.block_for(n, s[1])) for n, s in matrices.items() if block != EMBEDDING)
    with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
        folder, graphs = Path(scratch), []
        for graph in settings.graphs:  # each writes the same weights
            written = write_probe(Probe(dims, chunk, widths, scheme.kv_bits, run.context, graph, chip), folder)
            path = written.rename(folder / f"batch_{graph.batch_size}.onnx")
            graphs.append(GraphFile(path.stem, path, graph))
        made = local.compile_binary(
            job := CompileJob(tuple(graphs), chip, folder / "out" / "chunk.bin", folder / "log")
        )
        run = replace(run, qairt=local.qairt_version(), binary_bytes=job.binary.stat().st_size)
    return replace(run, scratch_bytes=made.scratch_bytes, peak_bytes=made.peak_bytes, seconds=made.seconds)


def fitted(runs: list[CompilerRun], price: str) -> dict[str, float]:
    """For a binary's code, the tightest bound above every run. For memory and time, least squares of the ratios."""
    priced = [run.terms() for run in runs]
    names = [name for name, term in priced[0].items() if getattr(term, price)]
    amounts, own = (
        np.array([[getattr(row[name], key) for name in names] for row in priced]) for key in ("amount", price)
    )
    found = np.array([{"code": r.binary_bytes, "memory": r.peak_bytes, "seconds": r.seconds}[price] for r in runs])
    shares = amounts * own / found[:, None]  # of each run's figure, by the prices in use
    if price == "code":
        weights = np.array([run.planned().bytes for run in runs]) / found - CODE_MARGIN * shares.sum(1)
        factors = linprog(shares.sum(0), -shares, weights - 1).x
    else:
        factors = nnls(shares, np.ones(len(runs)))[0]
    return dict(zip(names, factors * own[0], strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--measure", type=int, default=0, metavar="COUNT")
    parser.add_argument("--again", action="store_true")
    arguments, runs = parser.parse_args(), read_runs()
    for index in range(0 if arguments.again else len(runs), len(runs) + arguments.measure):
        runs[index : index + 1] = [measured(runs[index] if index < len(runs) else drawn(index))]
        write_runs(runs)

    print("Planned over measured: binary, compiler memory, time; and planned less measured scratch, in MiB")
    for run in runs:
        plan = run.planned()
        ratios = plan.bytes / run.binary_bytes, plan.compile_memory / run.peak_bytes, plan.compile_seconds / run.seconds
        what = f"{run.recipe} {run.part}, {run.precision}, {run.context}, {run.batch_sizes}, {run.soc}"
        print(
            f"  {what:64}",
            *(f"{one:6.3f}" for one in ratios),
            f"{(plan.scratch_bytes - run.scratch_bytes) / 2**20:5.0f}",
        )
    for price in ("code", "memory", "seconds"):
        print(f"\nPrices of {price}: in use, and fitted to these {len(runs)} runs")
        for name, value in fitted(runs, price).items():
            print(f"  {name:36} {getattr(runs[0].terms()[name], price):10.3g} {value:10.3g}")


if __name__ == "__main__":
    main()
