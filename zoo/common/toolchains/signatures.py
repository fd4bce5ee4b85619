"""Reading signatures.yaml, the table of known lines in logs."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from zoo.common.base.records import adapter_of

# A line number, a time or a size is not one of QNN's error numbers.
_BEFORE_NUMBER = r"(?i:(err(or)?|code|status|result|failed|returned)\W{1,4}|(err|fail).{0,120}(: | with ))"
_AFTER_NUMBER = r"\b(?![.:,]\d| ?(bytes|[KM]B|ms))"


@dataclass(frozen=True)
class Signature:
    pattern: str
    cause: str
    remedy: str


@dataclass(frozen=True)
class Signatures:
    specific: tuple[Signature, ...]
    vague: tuple[Signature, ...]
    last: tuple[Signature, ...]
    noise: tuple[str, ...]


@cache
def signatures() -> Signatures:
    def any_wording(numbers: re.Match[str]) -> str:
        return f"{_BEFORE_NUMBER}({'|'.join(f'{n}|{int(n):#x}' for n in numbers[1].split())}){_AFTER_NUMBER}"

    table = re.sub(r"<error ([\d ]+)>", any_wording, Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return adapter_of(Signatures).validate_python(yaml.safe_load(table))
