"""A recipe, a checkpoint's dimensions, the options and the chips, settled into one consistent set of choices."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import get_args

from zoo.common.base.errors import Refused
from zoo.common.llm.manifest import POWERSERVE
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.plan.budget import Budget, size_budget
from zoo.common.llm.plan.forms import Tuning, checking_as_tokens, fitted, nearest_graph, tuning_of, with_one_vtcm
from zoo.common.llm.plan.grid import checking_batch, sizes_for
from zoo.common.llm.runtime import BundleSpec
from zoo.common.llm.runtimes.table import chosen_runtimes, runtime_warnings
from zoo.common.llm.scheme import BLOCKS, EFFORTS, Scheme, calibration_windows, matrix_names, overridden
from zoo.common.pipeline.options import Options, checkpoint_notes, differences, listed, refuse_unused, skipped_stages
from zoo.common.recipe.chips import DEFAULT_CHIP, Chip, exynos_notes, find_chips
from zoo.common.recipe.schema import (
    FP16,
    WEIGHT_BITS,
    BasisName,
    Dimensions,
    EmbeddingPlace,
    Graph,
    Layout,
    Recipe,
    Size,
    contexts_of,
)
from zoo.common.toolchains.table import TOOLCHAINS
from zoo.common.toolchains.toolchain import Toolchain, ToolchainOptions


@dataclass(frozen=True)
class Settings:
    dims: Dimensions
    context_length: int  # the longest
    graphs: tuple[Graph, ...]  # largest batch first, and then longest context
    precision: str
    scheme: Scheme
    chips: tuple[Chip, ...]
    weight_sharing: bool
    layout: Layout | None
    skipped: dict[str, str]
    notes: tuple[str, ...]
    budget: Budget  # not yet spent
    aimet: bool
    toolchain: Toolchain
    tuning: Tuning
    table: bool  # the embedding is looked up on the CPU
    checking_batch: int  # for a draft's tokens; 0 with none
    runtimes: tuple[str, ...]
    spec: BundleSpec
    head_graphs: int | None = None  # the most in one binary of a lone head, where the host cannot compile them all

    @property
    def batch_sizes(self) -> list[int]:
        return list(dict.fromkeys(graph.batch_size for graph in self.graphs))

    @property
    def context_lengths(self) -> list[int]:
        return contexts_of(self.sizes)

    @property
    def sizes(self) -> list[Size]:
        return [graph.size(self.context_length) for graph in self.graphs]

    @property
    def compiled_for(self) -> tuple[Chip, ...]:
        return () if "compile" in self.skipped else self.chips

    @property
    def for_powerserve(self) -> bool:
        """Then the embedding and the head are chunks of their own, and each other chunk has a second set of graphs."""
        return POWERSERVE in self.runtimes

    @property
    def usual_binaries_for(self) -> tuple[Chip, ...]:
        return () if self.runtimes == (POWERSERVE,) else self.compiled_for

    def shares_weights(self, chip: Chip) -> bool:
        return self.weight_sharing and chip.weight_sharing and len(self.graphs) > 1

    def binaries(self, chip: Chip, chunk: Chunk) -> list[tuple[Graph, ...]]:
        """The graphs in each of the chunk's binaries. Genie needs every size in every chunk, even in a lone head."""
        together = self.head_graphs if self.head_graphs and chunk.head and not chunk.layers else len(self.graphs)
        each = together if self.shares_weights(chip) else 1
        return [self.graphs[first : first + each] for first in range(0, len(self.graphs), each)]


def settle(recipe: Recipe, dims: Dimensions, options: Options) -> Settings:
    """Whatever ends up other than the recipe said is in the notes."""
    notes = checkpoint_notes(recipe.dimensions, dims)
    chips = find_chips(listed(DEFAULT_CHIP if options.soc is None else options.soc))
    notes += exynos_notes(listed(options.soc or ()))
    sizes = sizes_for(recipe, dims, options, notes)
    context_length = contexts_of(sizes)[-1]
    graphs = tuple(fitted(nearest_graph(recipe, size, context_length), dims) for size in sizes)
    checking = checking_batch(options, contexts_of(sizes))
    graphs = checking_as_tokens(with_one_vtcm(graphs, chips, notes), checking)
    precision = _one_of("--precision", (options.precision or recipe.quantization.precision).lower(), WEIGHT_BITS)
    scheme = _scheme(recipe, dims, options, precision, chips, notes)
    if options.weight_sharing and len(graphs) > 1 and (unable := [c for c in chips if not c.weight_sharing]):
        notes.append(f"{_named(unable)} cannot share weights: there, each graph gets a binary of its own.")
    toolchain = TOOLCHAINS[_one_of("--toolchain", options.toolchain, TOOLCHAINS)]
    unused = {"window", "openvino_device", *(field.name for field in fields(ToolchainOptions))} - set(toolchain.options)
    used = {field.name for field in fields(options)} - unused
    refuse_unused(options, f"a language model with --toolchain {toolchain.name}", used)
    skipped = skipped_stages(options, notes, toolchain)
    own_shape = _is_own_shape(recipe, dims, [size for size in sizes if size.batch != checking], precision, scheme)
    tuning = tuning_of(recipe, options, toolchain, chips, own_shape)
    if tuning == "plain":
        graphs = tuple(graph.plain() for graph in graphs)
    embedding = _one_of("--embedding", (options.embedding or recipe.embedding).lower(), get_args(EmbeddingPlace))
    table, drafted = embedding == "table", options.draft is not None
    spec = BundleSpec(dims, sizes, table, drafted, chips, options.weight_sharing, toolchain.name)
    runtimes = chosen_runtimes(None if options.runtime is None else listed(options.runtime), spec)
    notes += runtime_warnings(runtimes, spec)
    if options.runtime is not None and "compile" in skipped:
        notes.append("With no binaries there is no chip's folder, so none of a runtime's files are written.")
    if runtimes == (POWERSERVE,):
        skipped.setdefault("estimate", "it would leave out the conversions at PowerServe's ports")
    layout = recipe.layout
    if layout and (sum(layout.layers) != recipe.dimensions.layers or min(layout.layers) < 1):
        raise Refused(
            f"The layout of {recipe.name}, {layout.layers}, must divide its {recipe.dimensions.layers} layers."
        )
    if (dims.layers, dims.hidden) != (recipe.dimensions.layers, recipe.dimensions.hidden):
        layout = None
    if layout and POWERSERVE in runtimes:
        layout = replace(layout, embedding_alone=True, head_alone=True)
    return Settings(
        dims,
        context_length,
        graphs,
        precision,
        scheme,
        chips,
        options.weight_sharing,
        layout,
        skipped,
        tuple(notes),
        size_budget(recipe, dims, options, scheme, chips),
        options.aimet or (toolchain.float_inputs and "compile" not in skipped),
        toolchain,
        tuning,
        table,
        checking,
        runtimes,
        spec,
    )


def _is_own_shape(recipe: Recipe, dims: Dimensions, sizes: list[Size], precision: str, scheme: Scheme) -> bool:
    return (
        not differences(recipe.dimensions, dims)
        and (precision, scheme.kv_bits) == (recipe.precision, recipe.quantization.kv_bits)
        and set(sizes) <= {graph.size(recipe.context_length) for graph in recipe.graphs}
    )


def _scheme(
    recipe: Recipe, dims: Dimensions, options: Options, precision: str, chips: tuple[Chip, ...], notes: list[str]
) -> Scheme:
    """One quantization serves every chip, so the least able of them decides."""
    wanted = recipe.quantization
    named = overridden(dims, wanted.overrides)
    bits = {name: named[name].bits if name in named else WEIGHT_BITS[precision] for name in matrix_names(dims)}
    kv_bits = wanted.kv_bits if options.kv_bits is None else options.kv_bits
    _one_of("--kv-bits", str(kv_bits), ("8", "16"))
    apart = " Export the other chips apart to keep it for them."
    if kv_bits == 16 and (unable := [chip for chip in chips if not chip.wide_cache]):
        cannot = f"{_named(unable)} cannot have a 16-bit KV cache, which needs v73"
        if options.kv_bits:
            raise Refused(f"{cannot}. Use --kv-bits 8, or leave that chip out of --soc.")
        kv_bits = 8
        notes.append(f"{cannot}: the cache is lowered to 8 bits.{apart * (len(unable) < len(chips))}")
    block_size = _block_size(recipe, options, bits.values())
    blocks = {name: None if o.block_size == "channel" else o.block_size for name, o in named.items() if o.block_size}
    sizes = sorted({size for size in (block_size, *blocks.values()) if size})
    if any(larger % smaller for smaller, larger in pairwise(sizes)):
        raise Refused(f"The recipe has LPBQ blocks of {sizes}, and each must divide the next. Use powers of two.")
    if sizes and (unable := [chip for chip in chips if not chip.lpbq]):
        block_size, blocks = None, {}
        notes.append(
            f"{_named(unable)} cannot use LPBQ, which needs v69: 4-bit weights are lowered to one scale per channel."
            + apart * (len(unable) < len(chips))
        )
    if FP16 in bits.values() and (unable := [chip for chip in chips if not chip.fp16]):
        bits = {name: min(width, 8) for name, width in bits.items()}
        notes.append(
            f"{_named(unable)} cannot compute in fp16: those matrices are lowered to 8 bits."
            + apart * (len(unable) < len(chips))
        )
    effort = _one_of("--effort", options.effort, EFFORTS)
    _one_of("The recipe's basis", wanted.basis, get_args(BasisName))
    windows = calibration_windows(dims, effort, bits.values())
    if (basis := wanted.basis) != "identity" and dims.norms != "before":
        basis = "identity"
        notes.append("No rotation passes through a norm after a block, so the residual stream is left as it is.")
    scheme = Scheme(bits, kv_bits, block_size, effort, windows, blocks, basis)
    return _with_usable_blocks(scheme, dims, notes)


def _with_usable_blocks(scheme: Scheme, dims: Dimensions, notes: list[str]) -> Scheme:
    shapes = all_shapes(dims)
    asked = [name for name, bits in scheme.bits.items() if bits == 4 and scheme.own_blocks.get(name, scheme.block_size)]
    if unable := [name for name in asked if not scheme.block_for(name, shapes[name][1])]:
        notes.append(
            f"{len(unable)} of {len(asked)} matrices get one scale per channel instead of LPBQ: the inputs of such as "
            f"{unable[0]}, {shapes[unable[0]][1]}, are not several whole blocks. Try another --block-size."
        )
    used = set(asked) - set(unable) - scheme.own_blocks.keys()
    return scheme if used or not unable else replace(scheme, block_size=None)


def _block_size(recipe: Recipe, options: Options, bits: Collection[int]) -> int | None:
    if options.block_size is None:
        return recipe.quantization.block_size if 4 in bits else None
    given = _one_of("--block-size", str(options.block_size).strip().lower(), (*map(str, BLOCKS), "channel"))
    if 4 not in bits:
        raise Refused("--block-size is for 4-bit weights, and there are none. Add --precision w4a16, or leave it out.")
    return None if given == "channel" else int(given)


def _one_of(option: str, value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise Refused(f"{option} is {value!r}. Choose {' or '.join(allowed)}.")
    return value


def _named(chips: list[Chip]) -> str:
    return " and ".join(f"{chip.name} ({chip.arch})" for chip in chips)
