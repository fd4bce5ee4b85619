"""What the manifest adds for a model that is a few static graphs: the host's work around them, and the measures."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from zoo.common.base.display import Curve, Table
from zoo.common.bundle.manifest import TOKENIZER_FOLDER, Manifest, Verdict
from zoo.common.recipe.module import ModuleKind
from zoo.common.recipe.thresholds import Limits, Measure

TOKENIZER, MEL_FILTERS = f"{TOKENIZER_FOLDER}/tokenizer.json", "mel_filters.npy"
OWN_TEXTS, OWN_PICTURES, OWN_SPEECH = "zoo's own texts", "zoo's own pictures", "zoo's own speech"
USERS_SAMPLES = "your own input"

# How each measure is called, and whether its limit is the least that passes.
MEASURES: dict[Measure, tuple[str, bool]] = {
    "cosine": ("the mean cosine", True),
    "worst_cosine": ("the worst cosine", True),
    "ranking": ("the share of pairs in the same order", True),
    "logit_error": ("the worst error of a logit", False),
    "top1": ("the share with the same top choice", True),
    "kl": ("KL divergence", False),
    "word_error_rate": ("the share of words that differ", False),
    "sqnr_db": ("the worst output's SQNR in dB", True),
}


@dataclass(frozen=True)
class TextInput:
    vocab: int
    pad_token: int
    prefix: str = ""  # goes before every text
    lower_case: bool = False
    takes: Literal["text"] = "text"


@dataclass(frozen=True)
class PictureInput:
    """A picture is resized, cut to the graph's size around its middle, and becomes (RGB / 255 - mean) / std."""

    shortest_edge: int | None  # to resize it to; with None, it is stretched to `stretched`
    stretched: tuple[int, int]  # width and height
    resample: int  # Pillow's filter
    mean: tuple[float, ...]
    std: tuple[float, ...]
    takes: Literal["picture"] = "picture"


@dataclass(frozen=True)
class SpeechInput:
    sampling_rate: int
    fft_size: int
    hop: int
    start_token: int
    languages: dict[str, int]  # the token of each code. A model for English alone has none
    language_codes: dict[str, str]  # by their English names
    task_tokens: tuple[int, ...]  # that follow the language's
    end_token: int
    no_speech_token: int
    suppressed: tuple[int, ...]
    suppressed_first: tuple[int, ...]
    takes: Literal["speech"] = "speech"


@dataclass(frozen=True)
class ArrayInput:
    names: dict[str, str]  # of each port, the model's own name for it
    batch_axes: dict[str, int] = field(default_factory=dict)  # of the ports that have one
    takes: Literal["arrays"] = "arrays"


@dataclass(frozen=True)
class Processing:
    input: TextInput | PictureInput | SpeechInput | ArrayInput
    normalize: bool = False  # an embedding gets a length of 1
    labels: tuple[str, ...] = ()
    multi_label: bool = False  # each label has a sigmoid, and there is no softmax
    pooling: str | None = None  # which the graph does


@dataclass(frozen=True, kw_only=True)
class ModuleVerdict(Verdict):
    samples: int
    measures: dict[Measure, float]
    thresholds: Limits

    OWN_INPUTS: ClassVar[tuple[str, ...]] = (OWN_TEXTS, OWN_PICTURES, OWN_SPEECH)

    @property
    def extent(self) -> tuple[int, ...]:
        return (self.samples,)

    def figures(self) -> list[str]:
        shown = (
            f"{MEASURES[name][0]} is {value:.5g} (at {'least' if MEASURES[name][1] else 'most'} "
            f"{self.thresholds[name]:g})"
            for name, value in self.measures.items()
        )
        trials = "one trial" if self.samples == 1 else f"{self.samples} trials"
        return [f"Against the float model, in {trials} with {self.text}, {', and '.join(shown)}"]

    def details(self) -> list[Table | Curve]:
        return []


@dataclass(frozen=True, kw_only=True)
class ModuleManifest(Manifest):
    """A chunk is a part, and has its name as its title. Its graphs come smallest first."""

    kind: ModuleKind
    processing: Processing
    thresholds: Limits
    validations: tuple[ModuleVerdict, ...] = ()

    def features(self) -> set[str]:
        return {"static modules"}
