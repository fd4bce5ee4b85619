"""What an export would take from the bundle that its folder already holds, and what of that needs --overwrite."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import REPORT, Manifest

NAMES_SHOWN = 6


@dataclass(frozen=True)
class Replacement:
    folder: Path
    earlier: Manifest
    names: Collection[str]  # of the new bundle's files

    def notes(self) -> list[str]:
        """Tells the reader of a plan what the export would replace and remove."""
        earlier = self.earlier
        about = f"{earlier.source.name}, {earlier.options['precision']}, {earlier.status}"
        lines = [f"{self.folder} already holds a bundle ({about}), which this export replaces."]
        if removed := [name for name in earlier.files if name not in (*self.names, REPORT)]:
            lines.append(f"It removes {_summary(removed, self.names)}.")
        if dropped := self._dropped_binaries():
            lines.append(f"Removing the binaries for {', '.join(dropped)} needs --overwrite.")
        return [" ".join(lines)]

    def refuse_dropping_binaries(self) -> None:
        if dropped := self._dropped_binaries():
            raise Refused(
                f"{self.folder} holds binaries for {', '.join(dropped)}, which this export would remove. To keep "
                f"them, compile for every chip (the folder has --soc {','.join(self.earlier.chips)}) and runtime that "
                "you want, or choose another --output. To remove them, give --overwrite."
            )

    def other_weights(self, name: str) -> Refused:
        return Refused(
            f"{self.folder} holds a bundle of other weights, from {self.earlier.source.name}, than those of {name} "
            "now. Choose another --output, or give --overwrite to replace it."
        )

    def unjudged(self) -> Refused:
        return Refused(
            f"{self.folder} holds a bundle that passed the quality gate, and this export would replace it with one "
            "that the gate has not passed. Leave out --skip-validate, choose another --output, or give --overwrite."
        )

    def _dropped_binaries(self) -> list[str]:
        """The deployed folders that would be left with none of their own binaries."""
        filled = {Path(name).parent for name in self.names if name.endswith(".bin")}
        return [
            folder
            for folder, target in self.earlier.folders.items()
            if not any(Path(binary.file).parent in filled for binary in target.binaries)
        ]


def _summary(removed: Collection[str], kept: Collection[str]) -> str:
    """A folder that goes whole is named once."""
    staying = {name.partition("/")[0] for name in kept}
    names = list(dict.fromkeys(name if (top := name.partition("/")[0]) in staying else f"{top}/" for name in removed))
    more = f" and {len(names) - NAMES_SHOWN} more files" if len(names) > NAMES_SHOWN else ""
    return ", ".join(names[:NAMES_SHOWN]) + more
