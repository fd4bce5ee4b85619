"""The plan for a model that is a few static graphs: their sizes, their widths, and what it takes to make them."""

from dataclasses import dataclass, fields
from typing import Any

from zoo.common.base.display import Table
from zoo.common.base.errors import Refused
from zoo.common.base.host import Host
from zoo.common.base.options import check_jobs, refuse_unused
from zoo.common.base.units import GIB, MIB, show_size
from zoo.common.module import genie
from zoo.common.module.options import ModuleOptions
from zoo.common.module.tasks.task import Outline
from zoo.common.pipeline.planning import skipped_stages
from zoo.common.recipe import Graph, ModuleRecipe
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES, DEFAULT_CHIP, Chip, exynos_notes, find_chips
from zoo.common.recipe.schema import Size
from zoo.common.toolchains.options import ToolchainOptions
from zoo.common.toolchains.table import TOOLCHAINS
from zoo.common.toolchains.toolchain import Toolchain

FLOAT = "fp16"
ACTIVATION_BITS = {"w8a16": 16, "w8a8": 8, FLOAT: 16}
MOST_GRAPHS, MOST_BATCH, MOST_LENGTH = 8, 256, 8192
# Of the export's peak: its libraries, and then the copies of each float weight. docs/modules.md has the measurements.
IDLE_MEMORY, BYTES_A_PARAMETER = int(1.5 * GIB), 18


@dataclass(frozen=True)
class ModulePlan:
    recipe: ModuleRecipe
    options: ModuleOptions
    outline: Outline
    sizes: tuple[Size, ...]  # smallest first. The length is 0 where the shapes have none
    precision: str
    kv_bits: int
    chips: tuple[Chip, ...]
    toolchain: Toolchain
    jobs: int
    skipped: dict[str, str]
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.recipe.name

    @property
    def compiled_for(self) -> tuple[Chip, ...]:
        return () if "compile" in self.skipped else self.chips

    @property
    def aimet(self) -> bool:
        return self.options.aimet or (self.toolchain.float_inputs and bool(self.compiled_for))

    @property
    def for_genie(self) -> bool:
        return genie.suits(self.recipe.kind, self.precision, takes_text=bool(self.outline.longest))

    @property
    def weight_sharing(self) -> bool:
        """Genie takes a binary of one graph."""
        return self.options.weight_sharing and not self.for_genie

    @property
    def graph_parameters(self) -> tuple[Graph, ...]:
        return tuple(Graph(size.batch, context_length=size.context or None) for size in self.sizes)

    @property
    def weight_bytes(self) -> int:
        """A table that is looked up has the activations' width, so a text model takes somewhat more."""
        return self.outline.parameters * (2 if self.precision == FLOAT else 1)

    @property
    def host_peak_bytes(self) -> int:
        return IDLE_MEMORY + BYTES_A_PARAMETER * self.outline.parameters

    @property
    def disk_bytes(self) -> int:
        floats = 4 * self.outline.parameters * len(self.sizes)
        return (3 if self.aimet else 2) * floats + 2 * (1 + len(self.chips)) * self.weight_bytes + 8 * MIB

    def graph_names(self, part: str) -> list[str]:
        batched = self.sizes[-1].batch > 1
        endings = (
            (f"_b{size.batch}" if batched else "", f"_t{size.context}" if size.context else "") for size in self.sizes
        )
        return ["".join((part, *ending)) for ending in endings]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": self.recipe.kind,
            "precision": self.precision,
            "kv_bits": self.kv_bits,
            "batch_sizes": sorted({size.batch for size in self.sizes}),
            "context_lengths": sorted({size.context for size in self.sizes} - {0}),
            "socs": [{"name": chip.name, "soc_model": chip.soc_model, "arch": chip.arch} for chip in self.chips],
            "chunks": [{"part": part, "graphs": self.graph_names(part)} for part in self.outline.parts],
            "shapes": dict(self.outline.shapes),
            "chunk_limit_bytes": CHUNK_LIMIT_BYTES,
            "device_bytes": self.weight_bytes,
            "host_peak_bytes": self.host_peak_bytes,
            "disk_bytes": self.disk_bytes,
            "notes": list(self.notes),
        }

    def describe(self, with_tensors: bool) -> list[str | Table]:
        ports = [[name, f"[{', '.join(map(str, shape))}]"] for name, shape in self.outline.shapes.items()]
        sizes = (
            f"  The weights take at least {show_size(self.weight_bytes)} on the device. By estimate, this machine "
            f"needs {show_size(self.host_peak_bytes)} of memory and {show_size(self.disk_bytes)} of disk."
        )
        return [
            f"Plan for {self.name}: {self.recipe.kind}, {self.precision}",
            *(f"  {chip.name}: {chip.title}, Hexagon {chip.arch}" for chip in self.chips),
            f"  The graphs are {', '.join(name for part in self.outline.parts for name in self.graph_names(part))}.",
            *([Table(["Port", "Shape (B is the batch size, and T the length)"], ports)] if with_tensors else ()),
            sizes if self.outline.parameters else "  Its size is known only once the recipe has loaded the weights.",
        ]


def make_plan(recipe: ModuleRecipe, outline: Outline, options: ModuleOptions, host: Host) -> ModulePlan:
    if options.adapter:
        raise Refused(
            "--adapter applies only to a language model. Merge it with PEFT's merge_and_unload, and save that."
        )
    chips, notes = find_chips([DEFAULT_CHIP] if options.soc is None else options.soc), exynos_notes(options.soc or ())
    if (toolchain := TOOLCHAINS.get(options.toolchain)) is None:
        raise Refused(f"--toolchain is {options.toolchain!r}. Choose {', '.join(TOOLCHAINS)}.")
    unused = {field.name for field in fields(ToolchainOptions)} - set(toolchain.options)
    refuse_unused(options, f"--toolchain {toolchain.name}", vars(options).keys() - unused)
    precision, kv_bits = options.precision or recipe.precision.lower(), options.kv_bits or recipe.kv_bits
    _refuse_widths(recipe, precision, kv_bits, chips, options.aimet or toolchain.float_inputs)
    skipped = skipped_stages(options, notes, toolchain)
    if options.skip_estimate:
        skipped["estimate"] = "--skip-estimate"
    sizes, budget = _sizes(recipe, outline, options), options.max_host_memory or host.free_memory
    notes += toolchain.notes([Graph(1)]) if toolchain.uploads and "compile" not in skipped else []
    check_jobs(options.jobs)
    roomy = budget > 2 * (IDLE_MEMORY + BYTES_A_PARAMETER * outline.parameters)
    jobs = options.jobs or toolchain.uploads or (min(host.cores, 2) if roomy else 1)
    plan = ModulePlan(
        recipe, options, outline, sizes, precision, kv_bits, chips, toolchain, jobs, skipped, tuple(notes)
    )
    if plan.weight_bytes > CHUNK_LIMIT_BYTES * len(outline.parts):
        raise Refused(
            f"The weights would take {show_size(plan.weight_bytes)}, and a graph may have "
            f"{show_size(CHUNK_LIMIT_BYTES)}. Use a smaller model, or a recipe with more parts."
        )
    if plan.host_peak_bytes > budget:
        raise Refused(
            f"The export needs about {show_size(plan.host_peak_bytes)} of memory, over the {show_size(budget)} that it "
            "may use. Free some, raise --max-host-memory, or use a smaller model."
        )
    return plan


def _refuse_widths(recipe: ModuleRecipe, precision: str, kv_bits: int, chips: tuple[Chip, ...], aimet: bool) -> None:
    if precision not in ACTIVATION_BITS:
        raise Refused(f"--precision is {precision!r}. For this model, choose {', '.join(ACTIVATION_BITS)}.")
    if not {kv_bits, *(override.bits for override in recipe.overrides)} <= {8, 16}:
        raise Refused("--kv-bits, and the bits of each of the recipe's overrides, must be 8 or 16.")
    if precision == FLOAT and aimet:
        raise Refused("fp16 has no encodings for --aimet or another toolchain. Use w8a16, or --toolchain local alone.")
    for chip in chips:
        if precision == FLOAT and not chip.fp16:
            raise Refused(f"{chip.name} cannot compute in fp16. Use --precision w8a16, or leave it out of --soc.")
        if kv_bits == 16 and precision != FLOAT and not chip.wide_cache:
            raise Refused(f"{chip.name} cannot multiply two 16-bit tensors. Use --kv-bits 8, or leave it out of --soc.")


def _sizes(recipe: ModuleRecipe, outline: Outline, options: ModuleOptions) -> tuple[Size, ...]:
    free = {one for shape in outline.shapes.values() for one in shape}
    for letter, flag, given in (
        ("B", "--batch-sizes", options.batch_sizes),
        ("T", "--context-length", options.context_length),
    ):
        if given and letter not in free and (letter, given) != ("B", (1,)):
            raise Refused(f"{flag} does not apply to {recipe.name}, whose shapes are fixed in that. Leave it out.")
    batches = (options.batch_sizes or recipe.batch_sizes) if "B" in free else (1,)
    longest = min(outline.longest or MOST_LENGTH, MOST_LENGTH)
    own = [min(length, longest) for length in recipe.lengths or outline.lengths]
    lengths = (options.context_length or own) if "T" in free else (0,)
    if not all(1 <= batch <= MOST_BATCH for batch in batches) or not batches:
        raise Refused(f"--batch-sizes is {', '.join(map(str, batches))}. Each must be from 1 to {MOST_BATCH}.")
    shortest = 8 if outline.longest else 1
    if "T" in free and not (lengths and all(shortest <= length <= longest for length in lengths)):
        raise Refused(f"{recipe.name} takes lengths from {shortest} to {longest}. Give such a --context-length.")
    sizes = sorted({Size(batch, length) for batch in batches for length in lengths})
    if len(sizes) > MOST_GRAPHS:
        raise Refused(f"Those batch sizes and lengths make {len(sizes)} graphs. Ask for at most {MOST_GRAPHS}.")
    return tuple(sizes)
