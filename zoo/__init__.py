"""Export recipes for on-device NPUs: `zoo.export` makes a bundle, and `zoo.load` runs one."""

import os
from typing import TYPE_CHECKING, Any

# These libraries report usage unless told not to before they are imported.
for _switch in ("ORT_DISABLE_TELEMETRY", "OPENVINO_TELEMETRY_OPTOUT", "HF_HUB_DISABLE_TELEMETRY"):
    os.environ.setdefault(_switch, "1")

if TYPE_CHECKING:
    from zoo.api import (
        GateFailed,
        Progress,
        Refused,
        ZooError,
        add_adapter,
        bench,
        estimate,
        export,
        load,
        pack,
        pick,
        plan,
        tune,
        validate,
        verify,
    )

__all__ = [
    "GateFailed",
    "Progress",
    "Refused",
    "ZooError",
    "add_adapter",
    "bench",
    "estimate",
    "export",
    "load",
    "pack",
    "pick",
    "plan",
    "tune",
    "validate",
    "verify",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that --help need not wait for numpy.
    if name in __all__:
        from zoo import api

        return getattr(api, name)
    raise AttributeError(f"module 'zoo' has no attribute {name!r}")
