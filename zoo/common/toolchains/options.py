"""The options that toolchains read."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class ToolchainOptions:
    scheduler: str | None = None
    sdk: str | Path | None = None
    sdk_python: str | Path | None = None
    qairt_version: str | None = None
