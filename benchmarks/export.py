"""Exports a recipe's true shape with random weights, and measures it. Random weights prove size and cost, not quality.

python -m benchmarks.export RECIPE [--layers 3,30] [--toy] [--floor] [--stock] [any options of the export]
python -m benchmarks.export RECIPE --real FOLDER [any options of the export]    its own weights; the bundle is kept
"""

import argparse
import json
import platform
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import torch

from benchmarks.measure import Measured, measure
from zoo.common.base.host import this_host
from zoo.common.base.units import show_size
from zoo.common.commands.registry import installed
from zoo.common.llm.toy import shrink, write_random_checkpoint
from zoo.common.recipe import Dimensions, Recipe


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("recipe", choices=installed().recipe_names(), metavar="RECIPE")
    parser.add_argument(
        "--layers", help="other depths than the recipe's, with commas; the last is compared with the first"
    )
    parser.add_argument("--layers-per-chunk", type=int, help="the same size of chunk at every depth")
    parser.add_argument("--toy", action="store_true", help="the small shape that `zoo check` uses, not the true one")
    parser.add_argument(
        "--real", type=Path, metavar="FOLDER", help="export the recipe's checkpoint into this new folder"
    )
    parser.add_argument("--floor", action="store_true", help="also run the compiler alone on the same graphs")
    parser.add_argument("--stock", action="store_true", help="also run torch.onnx and ONNX Runtime's quantizer")
    parser.add_argument("--run", action="store_true", help="also measure `zoo run --low-memory`, for two tokens")
    parser.add_argument("--scratch", type=Path, help="where to write; everything is deleted afterwards")
    arguments, export_options = parser.parse_known_args()

    memory = show_size(psutil.virtual_memory().total)
    print(f"Host: {platform.machine()}, {this_host().cores} cores, {memory}.")
    if arguments.real:
        arguments.real.mkdir(parents=True)
        report_export(*measure_export(export_command(arguments.recipe, arguments.real, export_options), arguments.real))
        return
    print("Random weights: cost, not quality.")
    dims = dimensions_of(arguments.recipe, arguments.toy)
    depths = [int(layers) for layers in arguments.layers.split(",")] if arguments.layers else [dims.layers]
    runs = []
    for layers in depths:
        chunks = ["--chunks", str(-(-layers // arguments.layers_per_chunk))] if arguments.layers_per_chunk else []
        with TemporaryDirectory(prefix="zoo-benchmark-", dir=arguments.scratch) as scratch:
            runs.append(benchmark(arguments, replace(dims, layers=layers), [*export_options, *chunks], Path(scratch)))
    if len(runs) > 1:
        print(f"\n{depths[-1]} layers against {depths[0]}: {ratios(runs[-1], runs[0])}")
        first, last, whole = depths[0], depths[-1], dims.layers
        each = (runs[-1].seconds - runs[0].seconds) / (last - first)
        print(f"At {each:.1f} s a layer, all {whole} come to {(runs[-1].seconds + (whole - last) * each) / 60:.0f} min")


def benchmark(arguments: argparse.Namespace, dims: Dimensions, options: list[str], scratch: Path) -> Measured:
    checkpoint, work = write_random_checkpoint(scratch / "checkpoint", dims, dtype=torch.float16), scratch / "work"
    command = export_command(arguments.recipe, work, ["--checkpoint", str(checkpoint), *options])
    print(f"\n{arguments.recipe}, {dims.layers} layers, {' '.join(options)}")
    first, result = measure_export(command, work)
    building = report_export(first, result)
    rerun = measure(command, work, allowed_statuses=(0, 1))
    print(f"  rerun: {rerun.seconds:.1f} s, {rerun.seconds / first.seconds:.1%} of the first run")
    if arguments.run:
        answer = ["run", str(work / "bundle"), "--prompt", "Hello", "--max-new-tokens", "2", "--low-memory", "--json"]
        print(f"  zoo run: {cost(measure([sys.executable, '-m', 'zoo', *answer], work))}")
    if arguments.floor:
        floor = measure([sys.executable, "-m", "benchmarks.floor", work / "bundle", scratch], work)
        print(
            f"  compiler alone: {cost(floor)}; up to validation, the export took {building / floor.seconds:.2f} x that"
        )
    if arguments.stock:
        shutil.rmtree(work)
        ours = measure([*command, "--skip-compile", "--skip-validate"], work)
        (scratch / "stock").mkdir()
        stock = measure([sys.executable, "-m", "benchmarks.stock", checkpoint, scratch / "stock"], scratch / "stock")
        print(f"  to quantized graphs, zoo: {cost(ours)}, disk {show_size(ours.disk_bytes)}")
        print(f"  to one quantized graph, stock: {cost(stock)}, disk {show_size(stock.disk_bytes)}")
        print(f"  stock against zoo: {ratios(stock, ours)}")
    return first


def export_command(recipe: str, work: Path, options: list[str]) -> list[str]:
    folders = ["--output", str(work / "bundle"), "--cache-dir", str(work / "cache")]
    return [sys.executable, "-m", f"zoo.models.{recipe}.export", *folders, "--json", "--skip-diagnosis", *options]


def measure_export(command: list[str], work: Path) -> tuple[Measured, dict[str, Any]]:
    # Status 1 is also a failed gate, which deep random weights at 4 bits may well earn.
    run = measure(command, work, allowed_statuses=(0, 1))
    result = json.loads(run.output)
    if "error" in result:
        sys.exit(result["error"])
    return run, result


def dimensions_of(name: str, toy: bool) -> Dimensions:
    recipe = installed().recipe(name)
    if not isinstance(recipe, Recipe):
        sys.exit(f"{name} is not a language model. See benchmarks.vocoder.")
    return (shrink(recipe) if toy else recipe).dimensions


def report_export(run: Measured, result: dict[str, Any]) -> float:
    """Returns the seconds up to validation."""
    plan, stages = result["plan"], result["seconds"]
    start = run.seconds - sum(stages.values())
    for stage, seconds in stages.items():
        print(f"  {stage}: {seconds:.1f} s, peak {show_size(run.peak(start, start + seconds))}")
        start += seconds
    print(f"  in all: {cost(run)}, disk {run.disk_bytes / 1e9:.2f} GB; gate {result['status']}")
    print(
        f"  planned / measured: memory {plan['host_peak_bytes'] / run.peak():.2f}, "
        f"disk {plan['disk_bytes'] / run.disk_bytes:.2f}, time {plan['estimated_seconds'] / run.seconds:.2f}"
    )
    if binaries := [binary for target in result["targets"] for binary in target["binaries"]]:
        shares = [binary["planned_bytes"] / binary["bytes"] for binary in binaries]
        largest = show_size(max(binary["bytes"] for binary in binaries))
        print(f"  {len(binaries)} binaries, largest {largest}; planned / actual {min(shares):.3f} to {max(shares):.3f}")
    return run.seconds - float(stages.get("validating", 0))


def ratios(run: Measured, base: Measured) -> str:
    return f"{run.seconds / base.seconds:.2f} x the time, {run.peak() / base.peak():.2f} x the memory"


def cost(run: Measured) -> str:
    return f"{run.seconds:.1f} s, peak {show_size(run.peak())}"


if __name__ == "__main__":
    main()
