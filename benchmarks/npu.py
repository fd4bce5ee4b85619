"""Speed on the NPU, by the compiler's estimate for an SA8775P. No device runs anything, and no weights are read.

python -m benchmarks.npu [RECIPE...]            ours beside Qualcomm's reference graphs, and the memory's limit
python -m benchmarks.npu [RECIPE...] --weights  what each form of 4-bit weights saves
python -m benchmarks.npu --published            estimates beside what Qualcomm measured on the same chips
python -m benchmarks.npu --whole BUNDLE         the estimate against the bundle's own graphs, compiled whole
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import zoo
from benchmarks.quality import WEIGHTS, with_weights
from zoo.common.bundle.reading import open_bundle
from zoo.common.bundle.speed import GraphSpeed, show_microseconds
from zoo.common.commands.registry import installed
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe import Graph, Override, Quantization, Recipe
from zoo.common.recipe.chips import find_chip, simulated
from zoo.common.toolchains.job import CompileJob, GraphFile
from zoo.common.toolchains.local import cost_of

MODELS = ("llama_v3_2_1b", "qwen3_0_6b", "smollm2_1_7b", "llama_v2_7b")
SOC, CONTEXT = "sa8775", 4096
# qai-hub-models attends head by head, at level 3, with one scale for each channel and an 8-bit head. Its 1x1
# convolutions compile to the time of our MatMuls. The few other matrices that it keeps at 8 bits are left at 4.
THEIR_GRAPHS = (Graph(128), Graph(1))
THEIR_WEIGHTS = Quantization("w4a16", 8, None, (Override("lm_head.weight", 8),), size_budget=0, online_hadamard=False)
# Tokens a second by context length, from perf.yaml in qai-hub-models 0.65.0, at w4a16. Qwen3's are GenieX's.
PUBLISHED = {
    ("llama_v3_2_1b", "sa8775"): {4096: 35.0},
    ("llama_v3_2_1b", "qcs9075"): {4096: 41.6},
    ("llama_v3_2_3b", "qcs9075"): {4096: 16.8},
    ("llama_v3_1_8b", "qcs9075"): {4096: 7.9},
    ("qwen3_0_6b", "qcs9075"): {512: 70.4, 1024: 62.7, 4096: 30.1},
    ("qwen3_4b", "qcs9075"): {512: 18.5, 1024: 16.2, 4096: 12.1},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recipes", nargs="*", default=MODELS)
    parser.add_argument("--weights", action="store_true")
    parser.add_argument("--published", action="store_true")
    parser.add_argument("--whole", type=Path, metavar="BUNDLE")
    arguments = parser.parse_args()
    if arguments.published:
        return against_published()
    if arguments.whole:
        return against_whole(arguments.whole)
    print(f"The compiler's estimate for {SOC}, at context {CONTEXT}. No device ran this.")
    for name in arguments.recipes:
        recipe = installed().recipe(name)
        assert isinstance(recipe, Recipe), f"{name} is not a language model"
        (weight_forms if arguments.weights else against_qualcomm)(recipe)


def speeds(recipe: Recipe, tune: bool) -> tuple[GraphSpeed, ...]:
    return zoo.estimate(recipe, soc=SOC, context_length=CONTEXT, tune=tune).graphs


def against_qualcomm(recipe: Recipe) -> None:
    same = replace(recipe, quantization=THEIR_WEIGHTS)
    theirs, rate = speeds(replace(same, graphs=THEIR_GRAPHS), tune=False), bandwidth()
    rows = {"Qualcomm's reference graphs": theirs, "ours, the same weights": speeds(same, tune=True)}
    rows["ours, the recipe's weights"] = speeds(recipe, tune=True)
    print(f"\n{recipe.name}; the memory streams {rate / 1000:.1f} GB/s")
    for title, graphs in rows.items():
        cells = (
            f"batch {graph.batch_size}: {show_microseconds(graph.microseconds):>9}, "
            f"{base.microseconds / graph.microseconds:.2f} x as fast, "
            f"{graph.read_bytes / rate / graph.microseconds:.0%} of the limit"
            for graph, base in zip(graphs, theirs, strict=True)
        )
        print(f"  {title:<29}{'; '.join(cells)}", flush=True)


def against_published() -> None:
    print("Tokens a second: the compiler's estimate for our recipe, against what Qualcomm measured on a device.")
    for (name, soc), measured in PUBLISHED.items():
        options: dict[str, Any] = {
            "soc": soc,
            "context_length": list(measured),
            "batch_sizes": "1",
            "precision": "w4a16",
        }
        for own in zoo.estimate(name, tune=False, **options).graphs:
            context = own.context_length
            print(f"  {name}, {soc}, {context}: {1e6 / own.microseconds:.1f} against {measured[context]}", flush=True)


def bandwidth() -> float:
    """Bytes a microsecond, of a model that is nearly all one large 8-bit matrix and so does nothing but read."""
    small = installed().recipe("smollm2_135m")
    assert isinstance(small, Recipe)
    dims = replace(small.dimensions, layers=1, ffn=64, vocab=1 << 17)
    reader = Recipe("reader", small.source, dims, 64, (Graph(1, fold_logits=True),))
    (graph,) = zoo.estimate(reader, soc=SOC, tune=False).graphs
    return graph.read_bytes / graph.microseconds


def weight_forms(recipe: Recipe) -> None:
    print(f"\n{recipe.name}, tuned for each")
    first = None
    for title in WEIGHTS:
        graphs = speeds(with_weights(recipe, title), tune=True)
        first = first or graphs
        cells = (
            f"batch {g.batch_size}: {show_microseconds(g.microseconds)}, {base.microseconds / g.microseconds:.2f} x"
            for g, base in zip(graphs, first, strict=True)
        )
        print(f"  {title:<33}{'; '.join(cells)}", flush=True)


def against_whole(folder: Path) -> None:
    estimated = zoo.estimate(folder)
    for graph, whole in zip(estimated.graphs, whole_microseconds(folder), strict=True):
        print(
            f"batch {graph.batch_size}, by the compiler's estimate for {estimated.estimated_for}: "
            f"{show_microseconds(whole)} whole; zoo estimate gives {graph.microseconds / whole:.3f} x that"
        )


def whole_microseconds(folder: Path) -> list[int]:
    manifest = open_bundle(folder, LlmManifest).manifest
    chip, totals = simulated(find_chip(manifest.options["soc"][0])), []
    with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
        for parameters, size in zip(manifest.graph_parameters, manifest.sizes, strict=True):
            entries = (chunk.graph(size) for chunk in manifest.chunks)
            graphs = (GraphFile(entry.name, folder.absolute() / entry.file, parameters) for entry in entries)
            jobs = (CompileJob((graph,), chip, Path(scratch, "bin"), Path(scratch, "log")) for graph in graphs)
            totals.append(sum(cost_of(job).microseconds for job in jobs))
    return totals


if __name__ == "__main__":
    main()
