"""The chip table. docs/chips.md has its sources."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from zoo.common.errors import Refused, nearest
from zoo.common.units import GIB

# Older compilers refuse a larger graph. Today's writes it without a word, and it fails on the phone instead.
CHUNK_LIMIT_BYTES = 2 * GIB
DEFAULT_CHIP = "sm8650"
SYSTEM_SHARE = 0.25  # of a device's RAM, which the system and the app keep


@dataclass(frozen=True)
class Chip:
    name: str
    title: str
    soc_model: int
    hexagon: int
    aliases: tuple[str, ...] = ()
    vtcm_mb: int = 8
    weight_sharing: bool = True
    windows: bool = False
    fp16: bool = True

    @property
    def arch(self) -> str:
        return f"v{self.hexagon}"

    @property
    def lpbq(self) -> bool:
        return self.hexagon >= 69

    @property
    def wide_cache(self) -> bool:
        """A 16-bit cache needs a MatMul whose operands are both 16-bit."""
        return self.hexagon >= 73


CHIPS = (
    Chip("sm8350", "Snapdragon 888", 30, 68, vtcm_mb=4, weight_sharing=False, fp16=False),
    Chip("sm8450", "Snapdragon 8 Gen 1", 36, 69, ("Galaxy S22",), weight_sharing=False),
    Chip("sm8475", "Snapdragon 8+ Gen 1", 42, 69, weight_sharing=False),
    Chip("sm8550", "Snapdragon 8 Gen 2", 43, 73, ("Galaxy S23",)),
    Chip("sm8650", "Snapdragon 8 Gen 3", 57, 75, ("Galaxy S24",)),
    Chip("sm8750", "Snapdragon 8 Elite", 69, 79, ("Galaxy S25",)),
    Chip("sm8850", "Snapdragon 8 Elite Gen 5", 87, 81),
    Chip("sc8380xp", "Snapdragon X Elite", 60, 73, windows=True),
    Chip("sc8480xp", "Snapdragon X2 Elite", 88, 81, windows=True),
    Chip("sa8295", "SA8295P", 39, 68),
    Chip("sa8255", "SA8255P", 52, 73),
    Chip("sa8775", "SA8775P", 52, 73),
    Chip("sa8650", "SA8650P", 52, 73),
    Chip("qcs8550", "Dragonwing QCS8550", 43, 73),
    Chip("qcs9075", "Dragonwing IQ-9075", 77, 73),
    Chip("qcs6490", "Dragonwing QCS6490", 93, 68, vtcm_mb=2, weight_sharing=False, fp16=False),
)

# The compiler estimates time for these, and for no phone. zoo does not export for the last.
_SIMULATED = (
    Chip("sa8775", "SA8775P", 52, 73),
    Chip("qcs9075", "Dragonwing IQ-9075", 77, 73),
    Chip("sa8797", "SA8797P", 72, 81),
)


def simulated(chip: Chip) -> Chip:
    """The chip itself if the compiler can estimate it; else the nearest Hexagon that it can, with the same VTCM."""
    if any(chip.soc_model == other.soc_model for other in _SIMULATED):
        return chip
    return replace(min(_SIMULATED, key=lambda other: abs(other.hexagon - chip.hexagon)), vtcm_mb=chip.vtcm_mb)


def _normalize(name: str) -> str:
    return re.sub(r"qualcomm|snapdragon|dragonwing|samsung|[\s_-]", "", name.lower().replace("+", "plus"))


def _spellings() -> dict[str, Chip]:
    table: dict[str, Chip] = {}
    for chip in CHIPS:
        # A bare number that two parts share, such as 8650, means the earlier one: the phone's.
        for name in (chip.name, chip.title, re.sub(r"\D", "", chip.name), *chip.aliases):
            table.setdefault(_normalize(name), chip)
    return table


def find_chip(name: str) -> Chip:
    spellings = _spellings()
    if chip := spellings.get(_normalize(name)):
        return chip
    close = dict.fromkeys(spellings[spelling] for spelling in nearest(_normalize(name), spellings).split(", "))
    suggestions = ", ".join(f"{chip.name} ({chip.title})" for chip in close)
    raise Refused(f"No chip is called {name!r}. The nearest: {suggestions}. `zoo list` shows them all.")


def find_chips(names: Iterable[str]) -> tuple[Chip, ...]:
    chips = tuple(dict.fromkeys(find_chip(name) for name in names))
    if not chips:
        raise Refused("--soc names no chip. Give at least one, such as sm8650; `zoo list` shows them all.")
    return chips
