"""A recipe, a checkpoint's dimensions, the options and the chips, settled into one consistent set of choices."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from itertools import pairwise
from typing import get_args

from zoo.common.base.errors import Refused
from zoo.common.base.options import refuse_unused
from zoo.common.llm.model.mixers.state import GATES
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import HEAD, all_shapes
from zoo.common.llm.options import LlmOptions, adapter_names
from zoo.common.llm.plan.budget import Budget, size_budget
from zoo.common.llm.plan.designs import design_refusals
from zoo.common.llm.plan.forms import Tuning, fitted, nearest_graph, tuning_of, verifying_as_tokens, with_one_vtcm
from zoo.common.llm.plan.grid import sizes_for, verify_batch
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.runtime import BundleSpec, OwnPorts, Runtime, usable_runtimes
from zoo.common.llm.scheme import (
    BLOCKS,
    EFFORTS,
    Scheme,
    calibration_windows,
    matrix_names,
    overridden,
    usual_common_rows,
)
from zoo.common.pipeline.planning import checkpoint_notes, differences, skipped_stages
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
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.table import TOOLCHAINS
from zoo.common.toolchains.toolchain import Toolchain


@dataclass(frozen=True, kw_only=True)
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
    embedding: str  # "table" if the CPU looks it up
    verify_batch: int  # at which proposed tokens are verified; 0 without speculation
    runtimes: tuple[Runtime, ...]
    runtime_notes: tuple[str, ...]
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
    def table(self) -> bool:
        return self.embedding == "table"

    @property
    def ported(self) -> dict[str, OwnPorts]:
        """The runtimes that get graphs of their own, by name."""
        return {runtime.name: runtime.ports for runtime in self.runtimes if runtime.ports}

    @property
    def only_ported(self) -> bool:
        """Whether no runtime loads the usual graphs, which are then not compiled."""
        return 0 < len(self.ported) == len(self.runtimes)

    @property
    def usual_binaries_for(self) -> tuple[Chip, ...]:
        return () if self.only_ported else self.compiled_for

    def shares_weights(self, chip: Chip) -> bool:
        return self.weight_sharing and chip.weight_sharing and len(self.graphs) > 1

    def binaries(self, chip: Chip, chunk: Chunk) -> list[tuple[Graph, ...]]:
        """The graphs in each of the chunk's binaries. Genie needs every size in every chunk, even in a lone head."""
        together = self.head_graphs if self.head_graphs and chunk.head and not chunk.layers else len(self.graphs)
        each = together if self.shares_weights(chip) else 1
        return [self.graphs[first : first + each] for first in range(0, len(self.graphs), each)]


def settle(request: PlanRequest) -> Settings:
    """Whatever ends up other than the recipe said is in the notes."""
    recipe, dims, options = request.recipe, request.dims, request.options
    chips = find_chips([DEFAULT_CHIP] if options.soc is None else options.soc)
    notes = [*checkpoint_notes(recipe.dimensions, dims), *exynos_notes(options.soc or ())]
    sizes = sizes_for(recipe, dims, options, notes)
    context_length = contexts_of(sizes)[-1]
    graphs = tuple(fitted(nearest_graph(recipe, size, context_length), dims) for size in sizes)
    verifying = verify_batch(options, contexts_of(sizes))
    graphs = verifying_as_tokens(with_one_vtcm(graphs, chips, notes), verifying)
    precision = _one_of("--precision", (options.precision or recipe.quantization.precision).lower(), WEIGHT_BITS)
    scheme = _scheme(recipe, dims, options, precision, chips, notes)
    if options.weight_sharing and len(graphs) > 1 and (unable := [c for c in chips if not c.weight_sharing]):
        notes.append(f"{_named(unable)} cannot share weights: there, each graph gets a binary of its own.")
    if refusal := next(design_refusals(dims, options, scheme, sizes, chips), None):
        raise Refused(refusal)
    toolchain = TOOLCHAINS[_one_of("--toolchain", options.toolchain, TOOLCHAINS)]
    unused = {field.name for field in fields(ToolchainOptions)} - set(toolchain.options)
    refuse_unused(options, f"a language model with --toolchain {toolchain.name}", vars(options).keys() - unused)
    skipped = skipped_stages(options, notes, toolchain)
    own_shape = _is_own_shape(recipe, dims, [size for size in sizes if size.batch != verifying], precision, scheme)
    tuning = tuning_of(recipe, options, toolchain, chips, own_shape)
    if tuning == "plain":
        graphs = tuple(graph.plain() for graph in graphs)
    embedding = _one_of("--embedding", (options.embedding or recipe.embedding).lower(), get_args(EmbeddingPlace))
    embedding = "table" if dims.layer_embedding else embedding
    spec = BundleSpec(
        dims,
        sizes,
        embedding == "table",
        options.speculation,
        chips,
        options.weight_sharing,
        toolchain.name,
        list(adapter_names(options.adapters)),
    )
    runtimes, runtime_notes = usable_runtimes(request.runtimes, spec, named=options.runtime is not None)
    notes += runtime_notes
    if options.runtime is not None and "compile" in skipped:
        notes.append("With no binaries there is no chip's folder, so none of a runtime's files are written.")
    if options.skip_estimate:
        skipped["estimate"] = "--skip-estimate"
    elif runtimes and all(runtime.ports for runtime in runtimes):
        skipped["estimate"] = f"it would leave out the conversions at {runtimes[0].title}'s ports"
    return Settings(
        dims=dims,
        context_length=context_length,
        graphs=graphs,
        precision=precision,
        scheme=scheme,
        chips=chips,
        weight_sharing=options.weight_sharing,
        layout=_layout(recipe, dims, lone_ends=any(runtime.ports for runtime in runtimes)),
        skipped=skipped,
        notes=tuple(notes),
        budget=size_budget(recipe, dims, options, scheme, chips),
        aimet=options.aimet or (toolchain.float_inputs and "compile" not in skipped),
        toolchain=toolchain,
        tuning=tuning,
        embedding=embedding,
        verify_batch=verifying,
        runtimes=tuple(runtimes),
        runtime_notes=tuple(runtime_notes),
        spec=spec,
    )


def _layout(recipe: Recipe, dims: Dimensions, lone_ends: bool) -> Layout | None:
    """Returns the recipe's, unless the checkpoint is of another size."""
    layout, stated = recipe.layout, recipe.dimensions
    if layout and (sum(layout.layers) != stated.layers or min(layout.layers) < 1):
        raise Refused(f"The layout of {recipe.name}, {layout.layers}, must divide its {stated.layers} layers.")
    if layout is None or (dims.layers, dims.hidden) != (stated.layers, stated.hidden):
        return None
    return replace(layout, embedding_alone=True, head_alone=True) if lone_ends else layout


def _is_own_shape(recipe: Recipe, dims: Dimensions, sizes: list[Size], precision: str, scheme: Scheme) -> bool:
    return (
        not differences(recipe.dimensions, dims)
        and (precision, scheme.kv_bits) == (recipe.precision, recipe.quantization.kv_bits)
        and set(sizes) <= {graph.size(recipe.context_length) for graph in recipe.graphs}
    )


def _scheme(
    recipe: Recipe, dims: Dimensions, options: LlmOptions, precision: str, chips: tuple[Chip, ...], notes: list[str]
) -> Scheme:
    """One quantization serves every chip, so the least able of them decides."""
    wanted = recipe.quantization
    named = overridden(dims, wanted.overrides)
    usual_bits = {name: 8 if name.split(".")[-2] in GATES else WEIGHT_BITS[precision] for name in matrix_names(dims)}
    bits = usual_bits | {name: override.bits for name, override in named.items()}
    kv_bits = wanted.kv_bits if options.kv_bits is None else options.kv_bits
    _one_of("--kv-bits", str(kv_bits), ("8", "16"))

    def lowered(note: str, unable: list[Chip]) -> None:
        notes.append(f"{note} Export the other chips apart to keep it for them." if len(unable) < len(chips) else note)

    if kv_bits == 16 and (unable := [chip for chip in chips if not chip.wide_cache]):
        cannot = f"{_named(unable)} cannot have a 16-bit KV cache, which needs v73"
        if options.kv_bits:
            raise Refused(f"{cannot}. Use --kv-bits 8, or leave that chip out of --soc.")
        kv_bits = 8
        lowered(f"{cannot}: the cache is lowered to 8 bits.", unable)
    block_size = _block_size(recipe, options, bits.values())
    blocks = {name: None if o.block_size == "channel" else o.block_size for name, o in named.items() if o.block_size}
    sizes = sorted({size for size in (block_size, *blocks.values()) if size})
    if any(larger % smaller for smaller, larger in pairwise(sizes)):
        raise Refused(f"The recipe has LPBQ blocks of {sizes}, and each must divide the next. Use powers of two.")
    if sizes and (unable := [chip for chip in chips if not chip.lpbq]):
        block_size, blocks = None, {}
        lowered(
            f"{_named(unable)} cannot use LPBQ, which needs v69: 4-bit weights are lowered to one scale per channel.",
            unable,
        )
    if FP16 in bits.values() and (unable := [chip for chip in chips if not chip.fp16]):
        bits = {name: min(width, 8) for name, width in bits.items()}
        lowered(f"{_named(unable)} cannot compute in fp16: those matrices are lowered to 8 bits.", unable)
    effort = _one_of("--effort", options.effort, EFFORTS)
    _one_of("The recipe's basis", wanted.basis, get_args(BasisName))
    windows = calibration_windows(dims, effort, bits.values())
    if (basis := wanted.basis) != "identity" and dims.norms != "before":
        basis = "identity"
        notes.append(
            "This model normalizes each layer's output, so zoo cannot rotate its hidden states to even out large "
            "values. It loses more quality than others do, above all at 4 bits."
        )
    # Without the rotation a few large channels would take all of an 8-bit embedding's range.
    usual = 16 if basis == "identity" else wanted.embedding_bits
    embedding_bits = usual if options.embedding_bits is None else options.embedding_bits
    _one_of("--embedding-bits", str(embedding_bits), ("8", "16"))
    rows = usual_common_rows(dims.head_rows) if wanted.common_rows is None else wanted.common_rows
    if not 0 <= rows < dims.vocab:
        raise Refused(f"The recipe's common_rows is {rows}. It must be under the vocabulary's {dims.vocab}.")
    hadamard, rows = wanted.online_hadamard and 4 in bits.values(), rows if bits[f"{HEAD}.weight"] == 4 else 0
    scheme = Scheme(bits, kv_bits, block_size, effort, windows, blocks, basis, hadamard, rows, embedding_bits)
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


def _block_size(recipe: Recipe, options: LlmOptions, bits: Collection[int]) -> int | None:
    if options.block_size is None:
        return recipe.quantization.block_size if 4 in bits else None
    given = _one_of("--block-size", options.block_size, (*map(str, BLOCKS), "channel"))
    if 4 not in bits:
        raise Refused("--block-size is for 4-bit weights, and there are none. Add --precision w4a16, or leave it out.")
    return None if given == "channel" else int(given)


def _one_of(option: str, value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise Refused(f"{option} is {value!r}. Choose {' or '.join(allowed)}.")
    return value


def _named(chips: list[Chip]) -> str:
    return " and ".join(f"{chip.name} ({chip.arch})" for chip in chips)
