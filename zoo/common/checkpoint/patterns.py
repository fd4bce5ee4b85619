"""A checkpoint's regular expressions, matched within a limit on time."""

import json
import subprocess
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from zoo.common.base.errors import Refused

MAX_SECONDS: float = 5


@lru_cache(maxsize=32)
def first_matches(setting: str, patterns: tuple[str, ...], names: tuple[str, ...]) -> Mapping[str, int]:
    """For each name that a pattern matches whole, the index of the first that does. `setting` is for a refusal."""
    if not patterns:
        return {}
    command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("patterns_child.py")), str(MAX_SECONDS)]
    done = subprocess.run(command, input=json.dumps([patterns, names]).encode(), capture_output=True, check=False)
    if done.returncode:
        raise Refused(f"{setting} needs more than {MAX_SECONDS} s to match. Simplify its regular expression.")
    if isinstance(found := json.loads(done.stdout), str):
        raise Refused(f"{setting} is not a valid regular expression: {found:.200}. Correct the file.")
    return {name: index for name, index in zip(names, found, strict=True) if index is not None}
