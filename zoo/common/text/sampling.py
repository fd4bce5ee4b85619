"""The settings by which a bundle's next token is chosen, unless a caller gives others."""

import math
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any, Self

from zoo.common.base.errors import Refused


@dataclass(frozen=True, kw_only=True)
class SamplingSettings:
    """Each has the meaning that it has in transformers. The defaults always take the likeliest token."""

    temperature: float = 0.0
    top_k: int = 0  # 0 keeps every token
    top_p: float = 1.0
    repetition_penalty: float = 1.0  # on every token of the prompt and the reply; 1 is none

    def __post_init__(self) -> None:
        for name in ("temperature", "top_p", "repetition_penalty"):
            if not isinstance(value := getattr(self, name), Real):
                raise Refused(f"--{name.replace('_', '-')} is {value!r}. It must be a number.")
        refuse_unless_whole("--top-k", self.top_k, least=0)
        if not (math.isfinite(self.temperature) and self.temperature >= 0):
            raise Refused(f"--temperature is {self.temperature}. It must be 0 (always the likeliest token) or more.")
        if not 0 < self.top_p <= 1:
            raise Refused(f"--top-p is {self.top_p}. It must be over 0 and at most 1.")
        if not (math.isfinite(self.repetition_penalty) and self.repetition_penalty > 0):
            raise Refused(f"--repetition-penalty is {self.repetition_penalty}. It must be over 0, and 1 is none.")

    def overridden(self, **given: Any) -> Self:
        """With those that are not None. A temperature of 0 asks for the likeliest token, so it inherits no penalty."""
        greedy: dict[str, Any] = {"repetition_penalty": 1.0} if given.get("temperature") == 0 else {}
        return replace(self, **greedy | {name: value for name, value in given.items() if value is not None})


def refuse_unless_whole(option: str, value: Any, least: int) -> None:
    if not isinstance(value, Integral) or int(value) < least:
        raise Refused(f"{option} is {value!r}. It must be a whole number, {least} or more.")
