"""What the manifest of a vocoder adds."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from zoo.common.base.display import Curve, Table
from zoo.common.bundle.manifest import Manifest, Verdict
from zoo.common.recipe import HifiGan
from zoo.common.recipe.thresholds import VocoderThresholds

MEL, PRESENT, SPEAKER, AUDIO = "mel", "present", "speaker", "audio"
# What a voice's text encoder gives, and what enters and leaves its flow.
ENCODED_TEXT, PRIOR, LATENT = "encoded_text", "prior", "latent"
ENCODER_FILE, PRIOR_FILE, VOICE_FILE = "voice/encoder.onnx", "voice/prior.onnx", "voice/voice.json"
SYNTHETIC, ENCODED = "a synthetic mel", "the voice's own encoder"  # what the gate tries when it is given no --mel


@dataclass(frozen=True, kw_only=True)
class VocoderVerdict(Verdict):
    frames: int
    max_error: float  # as a share of the audio's peak
    sqnr_db: float
    thresholds: VocoderThresholds
    error_db: tuple[tuple[float, float], ...]  # seconds, and the worst error from there on against the peak
    in_f32: bool = False  # only then is the worst sample held to its threshold
    front_sqnr_db: float | None = None  # the worse of a voice's text encoder and flow, where they ran on the NPU

    OWN_INPUTS: ClassVar[tuple[str, ...]] = (SYNTHETIC, ENCODED)

    @property
    def extent(self) -> tuple[int, ...]:
        return (self.frames,)

    def figures(self) -> list[str]:
        most = f" (at most {self.thresholds.max_error:g})" if self.in_f32 else ""
        return [
            f"The worst sample is {self.max_error:.2g} of the peak from the checkpoint's whole pass{most}, and SQNR is "
            f"{self.sqnr_db:.1f} dB (at least {self.thresholds.min_sqnr_db:g}), over {self.frames} frames of "
            f"{self.text}",
            *(
                []
                if self.front_sqnr_db is None
                else [f"The text encoder and the flow have an SQNR of at least {self.front_sqnr_db:.1f} dB"]
            ),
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
    default_speaker: int = 0
    normalize_peak: bool = False  # whether a WAV file is scaled to a peak of 1 by default

    def features(self) -> set[str]:
        has = {"several speakers": self.dimensions.speakers, "static modules": self.estimates or self.chunks[1:]}
        return {feature for feature, present in has.items() if present}
