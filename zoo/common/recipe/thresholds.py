"""What the quality gate asks of a bundle."""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import ConfigDict, NonNegativeFloat, PositiveFloat


@dataclass(frozen=True)
class Thresholds:
    max_kl: PositiveFloat
    min_top1: NonNegativeFloat
    max_perplexity_ratio: PositiveFloat

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid", allow_inf_nan=False)

    def with_max_kl(self, max_kl: float) -> "Thresholds":
        """A looser limit on KL loosens the others as far, or they would fail what the user has chosen to accept."""
        looser = max(1.0, max_kl / self.max_kl)
        # Other top tokens grow with the root of KL, and the logarithm of the perplexity ratio with KL itself.
        top1 = max(0.0, 1 - (1 - self.min_top1) * looser**0.5)
        ratio = math.exp(min(math.log(self.max_perplexity_ratio) * looser, 20))
        return Thresholds(max_kl, round(top1, 3), round(ratio, 3))


@dataclass(frozen=True)
class VocoderThresholds:
    max_error: PositiveFloat = 1e-4  # in f32: the worst sample, as a share of the audio's peak
    min_sqnr_db: PositiveFloat = 35.0  # in 16-bit floats, as on the HTP

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid", allow_inf_nan=False)


# Of any other model: a limit on each measure that its task has. docs/modules.md says what they are.
Measure = Literal["cosine", "worst_cosine", "ranking", "logit_error", "top1", "kl", "word_error_rate", "sqnr_db"]
Limits = dict[Measure, NonNegativeFloat]

# For a checkpoint or a precision that the catalogue has no figures for. docs/gate.md gives the reasons.
DEFAULT_THRESHOLDS = {"w8a16": Thresholds(0.08, 0.8, 1.1), "w4a16": Thresholds(0.2, 0.6, 1.25)}
