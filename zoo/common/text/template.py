"""A checkpoint's chat template, rendered in Jinja's sandbox and within limits on time and memory."""

import atexit
import sys
import threading
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from zoo.common.base.child import Child
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.units import MIB, show_size

MAX_SECONDS, MAX_BYTES = 5, 512 * MIB
MAX_ADDED_CHARACTERS = 1_000_000  # beside twice those of the messages

_OVER_LIMITS = f"it needs more than {MAX_SECONDS} s or {show_size(MAX_BYTES)}"
_ONE_AT_A_TIME = threading.Lock()


def render(template: str, variables: dict[str, Any], date: datetime) -> str:
    with _ONE_AT_A_TIME:
        if not _child().alive:
            _child.cache_clear()
        try:
            text, error = _child().ask((template, variables, date), "The chat template")
        except ZooError:
            text, error = None, _OVER_LIMITS
    if error is None and len(text) > MAX_ADDED_CHARACTERS + 2 * len(str(variables)):
        error = f"it writes {len(text)} characters"
    if error is not None:
        raise Refused(f"The checkpoint's chat template failed: {error}. Correct the template or the messages' roles.")
    return str(text)


@cache
def _child() -> Child:
    script = Path(__file__).with_name("template_child.py")
    command = [sys.executable, "-P", str(script), str(MAX_SECONDS), str(MAX_BYTES)]
    atexit.register((child := Child(command, lambda *_: _OVER_LIMITS)).close)
    return child
