"""A user's own copy of Qualcomm's QAIRT SDK."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.errors import Refused

VARIABLES = ("QAIRT_SDK_ROOT", "QNN_SDK_ROOT")
WAYS = f"--sdk DIR, {' or '.join(VARIABLES)}"
OLDEST_GENIE = "2.29"


@dataclass(frozen=True)
class Sdk:
    root: Path
    version: str

    def cautions(self) -> list[str]:
        old = f"QAIRT {self.version} is older than {OLDEST_GENIE}, and its Genie goes wrong on long prompts."
        return [old] if release(self.version) < release(OLDEST_GENIE) else []

    def file(self, name: str) -> Path:
        if not (self.root / name).is_file():
            raise Refused(f"The SDK in {self.root} has no {name}. Unpack it whole, or name another with {WAYS}.")
        return self.root / name


def find_sdk(given: str | Path | None) -> Sdk:
    named = given or next(filter(None, map(os.environ.get, VARIABLES)), None)
    if not named:
        raise Refused(f"This needs Qualcomm's QAIRT SDK. Unpack it, and name its folder with {WAYS}.")
    root = Path(named).expanduser().resolve()
    if not (root / "bin").is_dir() or not (root / "lib").is_dir():
        raise Refused(f"{root} is not a QAIRT SDK, which has bin/ and lib/. Name its top folder with {WAYS}.")
    about = root / "sdk.yaml"
    stated = re.search(r"^version:\W*(\d+\.\d+[.\d]*)", about.read_text("utf-8"), re.M) if about.exists() else None
    if not (match := stated or re.search(r"(\d+\.\d+\.\d+)", root.name)):
        raise Refused(f"The SDK in {root} states its version neither in sdk.yaml nor in its name. Unpack it whole.")
    return Sdk(root, match[1])


def release(version: str) -> tuple[int, ...]:
    """Turns a version into numbers that can be compared. What follows the third is a date, and is dropped."""
    return (*map(int, re.findall(r"\d+", version)), 0, 0)[:3]
