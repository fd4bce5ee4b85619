"""Finding the first real cause in a log of Qualcomm's tools. Their severity labels mislead in both directions."""

import re
from dataclasses import dataclass

from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES
from zoo.common.units import KIB

SIGKILL = 9
_TOO_LARGE = "memory usage too large"
_ALLOCATION = r"requires estimated allocation of (\d+) KB, limit is (\d+) KB"


@dataclass(frozen=True)
class Signature:
    pattern: str
    cause: str
    remedy: str


SIGNATURES = (
    Signature(
        rf"{_ALLOCATION}|{_TOO_LARGE}",
        "A graph is larger than the compiler allows.",
        "Use more --chunks, or smaller --batch-sizes or --context-length.",
    ),
    Signature(
        r"bad_alloc|Failed to allocate memory|MemoryError",
        "The host ran out of memory.",
        "Close other programs, or give a lower --max-host-memory so that chunks are smaller.",
    ),
    Signature(
        r"not sufficiently tiled to fit in TCM|greater than the TCM size",
        "One operation does not fit the chip's own memory.",
        "Use smaller --batch-sizes or --context-length; more chunks will not help.",
    ),
    Signature(
        r"has incorrect Value \d+, expected >= \d+",
        "An operation needs a newer Hexagon than this chip has.",
        "Use --kv-bits 8, or a newer --soc.",
    ),
    Signature(
        r"backendValidateOpConfig\(\) failed|Failed QNN validation|could not create op",
        "The compiler cannot build an operation at this shape or type.",
        "Try --precision w8a16 or another --soc, and report it with the log.",
    ),
    Signature(
        r"cannot open shared object file|Unable to load backend",
        "One of Qualcomm's libraries did not load.",
        "Install the library that is named, or reinstall onnxruntime-qnn.",
    ),
)


def allocation_figures(log: str) -> tuple[int, int] | None:
    """The bytes that a graph needs and the limit, if the compiler refused it for its size."""
    match = re.search(_ALLOCATION, log)
    if match:
        return int(match[1]) * KIB, int(match[2]) * KIB
    # With no figure, assume a quarter too much; if that is too little, the next refusal cuts again.
    return (CHUNK_LIMIT_BYTES * 5 // 4, CHUNK_LIMIT_BYTES) if _TOO_LARGE in log else None


def explain_exit(status: int, log: str) -> str:
    """Why a child process ended badly, and what to do, in a few lines."""
    lines = [re.sub(r"\x1b\[[0-9;]*m", "", line).strip() for line in log.splitlines()]
    for line in lines:
        for signature in SIGNATURES:
            if re.search(signature.pattern, line):
                return f"{signature.cause} {signature.remedy}\n  {line:.400}"
    if status == -SIGKILL:
        return (
            "The process was killed (signal 9), which nearly always means that the host ran out of memory. "
            "Close other programs, or give a lower --max-host-memory so that chunks are smaller."
        )
    # Windows reports a crash as a large status, POSIX as a negative one.
    crashed = status < 0 or status > 255
    ending = f"crashed ({f'signal {-status}' if status < 0 else f'status {status:#x}'})" if crashed else "failed"
    first = next((line for line in lines if re.search(r"\[E:|\bERROR\b|\w(Error|Exception)\b.*:|Fail:", line)), None)
    return f"The process {ending}. " + (f"Its first error:\n  {first:.400}" if first else "Its log names no cause.")
