"""What the manifest of a vocoder adds."""

from dataclasses import dataclass, field
from typing import Literal

from zoo.common.base.display import Curve, Table
from zoo.common.bundle.manifest import Manifest, Verdict
from zoo.common.recipe import HifiGan
from zoo.common.recipe.thresholds import VocoderThresholds

MEL, PRESENT, SPEAKER, AUDIO = "mel", "present", "speaker", "audio"


@dataclass(frozen=True, kw_only=True)
class VocoderVerdict(Verdict):
    frames: int
    max_error: float  # as a share of the audio's peak
    sqnr_db: float
    thresholds: VocoderThresholds
    error_db: tuple[tuple[float, float], ...]  # seconds, and the worst error from there on against the peak

    @property
    def extent(self) -> tuple[int, ...]:
        return (self.frames,)

    def figures(self) -> list[str]:
        return [
            f"The worst sample is {self.max_error:.2g} of the peak from the checkpoint's whole pass, and SQNR is "
            f"{self.sqnr_db:.1f} dB, over {self.frames} frames of {self.text}"
        ]

    def details(self) -> list[Table | Curve]:
        title = "Error along time; a seam between windows would be a spike"
        return [Curve(title, "Seconds", "dB of the peak", self.error_db)]


@dataclass(frozen=True, kw_only=True)
class VocoderManifest(Manifest):
    kind: Literal["vocoder"] = "vocoder"
    dimensions: HifiGan
    window: int
    overlap: int  # frames on each side
    thresholds: VocoderThresholds
    validations: tuple[VocoderVerdict, ...] = ()
    speaker_names: dict[str, int] = field(default_factory=dict)
