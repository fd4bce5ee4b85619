"""A vocoder's plan: the window, its memory, and the work lost to overlap."""

from dataclasses import dataclass
from typing import Any

from zoo.common.base.display import Table
from zoo.common.base.errors import Refused
from zoo.common.base.host import Host
from zoo.common.base.units import MIB, show_size
from zoo.common.pipeline.planning import checkpoint_notes, skipped_stages
from zoo.common.recipe import HifiGan, VocoderRecipe
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES, Chip, exynos_notes, find_chips
from zoo.common.toolchains import local
from zoo.common.vocoder.options import VocoderOptions
from zoo.common.vocoder.shape import overlap, stage_sizes, weight_bytes

PRECISIONS = ("f32", "f16")
MIN_WINDOW, MAX_WINDOW = 8, 4096
# Fitted to the peak of `zoo run`: Python with OpenVINO loaded, then copies of the weights and of the widest activation.
IDLE_MEMORY, WEIGHT_COPIES, ACTIVATION_COPIES = 150 * MIB, 2.3, 10


@dataclass(frozen=True)
class VocoderPlan:
    name: str
    dims: HifiGan
    window: int
    precision: str
    openvino_device: str
    chips: tuple[Chip, ...]
    skipped: dict[str, str]
    notes: tuple[str, ...]
    voice_bytes: int = 0  # of the Piper voice, if it is the decoder of one
    with_front: bool = False  # the voice's text encoder and flow get graphs for the NPU too

    @property
    def compiled_for(self) -> tuple[Chip, ...]:
        return () if "compile" in self.skipped else self.chips

    @property
    def overlap_share(self) -> float:
        """Returns the overlap's share of the arithmetic, which grows with the square of a stage's channels."""
        sizes = stage_sizes(self.dims, self.window)
        return 1 - sum(width**2 * kept for width, _, kept in sizes) / sum(width**2 * steps for width, steps, _ in sizes)

    @property
    def scratch_bytes(self) -> int:
        return _scratch(self.dims, self.window)

    @property
    def estimated_bytes(self) -> int:
        return weight_bytes(self.dims) + self.scratch_bytes

    @property
    def disk_bytes(self) -> int:
        return (2 + len(self.chips)) * weight_bytes(self.dims) + (3 + len(self.chips)) * self.voice_bytes + 2 * MIB

    def as_json(self) -> dict[str, Any]:
        chunk = {"layers": [0, len(self.dims.upsample_rates)], "weight_bytes": weight_bytes(self.dims)}
        chunk |= {"scratch_bytes": self.scratch_bytes, "estimated_bytes": self.estimated_bytes}
        return {
            "name": self.name,
            "precision": self.precision,
            "openvino_device": self.openvino_device,
            "window": self.window,
            "overlap": overlap(self.dims),
            "overlap_share": self.overlap_share,
            "socs": [{"name": chip.name, "soc_model": chip.soc_model, "arch": chip.arch} for chip in self.chips],
            "chunks": [chunk],
            "chunk_limit_bytes": CHUNK_LIMIT_BYTES,
            "device_bytes": self.estimated_bytes,
            "host_peak_bytes": _running_memory(self.dims, self.window),
            "disk_bytes": self.disk_bytes,
            "notes": list(self.notes),
        }

    def describe(self, with_tensors: bool) -> list[str | Table]:
        dims, frames = self.dims, self.window + 2 * overlap(self.dims)
        return [
            f"Plan for {self.name}: {self.precision} on OpenVINO's {self.openvino_device}",
            *(f"  {chip.name}: {chip.title}, Hexagon {chip.arch}, in fp16" for chip in self.chips),
            f"  A call takes [1, {frames}, {dims.mel_bins}]: "
            f"a window of {self.window} frames and {overlap(dims)} more on "
            f"each side. It gives {self.window * dims.hop} samples at {dims.sampling_rate} Hz.",
            f"  The overlap takes {self.overlap_share:.0%} of the work.",
            f"Estimates. The window takes {show_size(self.scratch_bytes)} beside "
            f"{show_size(weight_bytes(dims))} of weights.",
            f"  Host: `zoo run` peaks at {show_size(_running_memory(dims, self.window))} for any length; "
            f"{show_size(self.disk_bytes)} of disk",
        ]


def make_plan(recipe: VocoderRecipe, dims: HifiGan, options: VocoderOptions, host: Host) -> VocoderPlan:
    if options.adapter:
        raise Refused("--adapter does not apply to a vocoder. Leave it out.")
    notes = checkpoint_notes(recipe.dimensions, dims)
    precision = options.precision or recipe.precision.lower()
    if precision not in PRECISIONS:
        raise Refused(f"--precision is {precision!r}. For a vocoder, choose {' or '.join(PRECISIONS)}.")
    device = (options.openvino_device or recipe.openvino_device).upper()
    if not device.startswith(("CPU", "GPU", "NPU")):
        raise Refused(
            f"--openvino-device is {device}. Name one, CPU, GPU or NPU: AUTO may compile for several at once."
        )
    chips = () if options.soc is None else find_chips(options.soc)
    notes += exynos_notes(options.soc or ())
    if unable := [chip.name for chip in chips if not chip.fp16]:
        raise Refused(f"{unable[0]} cannot compute in fp16, which a vocoder needs on the HTP. Leave it out of --soc.")
    skipped = skipped_stages(options, notes, local.TOOLCHAIN if chips else None)
    if options.skip_estimate:
        skipped["estimate"] = "--skip-estimate"
    window = _window(recipe, dims, options, host, notes)
    return VocoderPlan(recipe.name, dims, window, precision, device, chips, skipped, tuple(notes))


def _window(recipe: VocoderRecipe, dims: HifiGan, options: VocoderOptions, host: Host, notes: list[str]) -> int:
    wanted = recipe.window if options.window is None else options.window
    if not MIN_WINDOW <= wanted <= MAX_WINDOW:
        raise Refused(f"--window is {wanted}. It must be from {MIN_WINDOW} to {MAX_WINDOW} frames.")
    budget = options.max_host_memory or host.free_memory
    fitting = next((size for size in range(wanted, MIN_WINDOW - 1, -1) if _running_memory(dims, size) <= budget), None)
    if fitting is None or (fitting < wanted and options.window):
        tried, remedy = (wanted, f"--window {fitting}") if fitting else (MIN_WINDOW, "a larger --max-host-memory")
        raise Refused(
            f"A window of {tried} frames needs {show_size(_running_memory(dims, tried))}, "
            f"over the {show_size(budget)} allowed. Use {remedy}."
        )
    if fitting < wanted:
        notes.append(f"The window is {fitting} frames, not {wanted}, to run within {show_size(budget)}.")
    return fitting


def _scratch(dims: HifiGan, window: int) -> int:
    return ACTIVATION_COPIES * 4 * max(width * steps for width, steps, _ in stage_sizes(dims, window))


def _running_memory(dims: HifiGan, window: int) -> int:
    return int(IDLE_MEMORY + WEIGHT_COPIES * weight_bytes(dims) + _scratch(dims, window))
