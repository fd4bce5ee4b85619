"""The chip table. docs/chips.md has its sources."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB

# Older compilers refuse a larger graph. QAIRT 2.51 writes it without a word, and it fails on the phone.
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
    def automotive(self) -> bool:
        return self.name.startswith("sa")

    @property
    def lpbq(self) -> bool:
        return self.hexagon >= 69

    @property
    def wide_cache(self) -> bool:
        """A 16-bit cache needs a MatMul whose operands are both 16-bit."""
        return self.hexagon >= 73


CHIPS = (
    Chip("sm8350", "Snapdragon 888", 30, 68, ("Galaxy S21",), vtcm_mb=4, weight_sharing=False, fp16=False),
    Chip("sm8450", "Snapdragon 8 Gen 1", 36, 69, ("Galaxy S22", "Galaxy Tab S8", "Xiaomi 12"), weight_sharing=False),
    Chip("sm8475", "Snapdragon 8+ Gen 1", 42, 69, weight_sharing=False),
    Chip("sm8550", "Snapdragon 8 Gen 2", 43, 73, ("Galaxy S23",)),
    Chip("sm8650", "Snapdragon 8 Gen 3", 57, 75, ("Galaxy S24",)),
    Chip("sm8750", "Snapdragon 8 Elite", 69, 79, ("Galaxy S25", "Dragonwing Q-8750")),
    Chip("sm8850", "Snapdragon 8 Elite Gen 5", 87, 81, ("Galaxy S26",)),
    Chip("sm8845", "Snapdragon 8 Gen 5", 97, 81),
    Chip("sm8735", "Snapdragon 8s Gen 4", 85, 73, fp16=False),
    Chip("sm8635", "Snapdragon 8s Gen 3", 68, 73, vtcm_mb=4, fp16=False),
    Chip("sm7750", "Snapdragon 7 Gen 4", 86, 73, ("Dragonwing Q-7790",), vtcm_mb=4, fp16=False),
    Chip("sm7675", "Snapdragon 7+ Gen 3", 70, 73, vtcm_mb=4, fp16=False),
    Chip("sm7325", "Snapdragon 778G", 35, 68, ("Galaxy A73",), vtcm_mb=2, fp16=False),
    Chip("sc8380xp", "Snapdragon X Elite", 60, 73, ("Dragonwing IQ-X7181",), windows=True),
    Chip("sc8340xp", "Snapdragon X Plus", 60, 73, ("X Plus 8-Core", "Dragonwing IQ-X5121"), windows=True),
    Chip("sc8480xp", "Snapdragon X2 Elite", 88, 81, windows=True),
    Chip("sa8295", "SA8295P", 39, 68),
    Chip("sa8255", "SA8255P", 52, 73),
    Chip("sa8775", "SA8775P", 52, 73),
    Chip("sa8650", "SA8650P", 52, 73),
    Chip("sa7255", "SA7255P", 67, 75),
    Chip("qcs8450", "Snapdragon XR2 Gen 2", 36, 69, weight_sharing=False),
    Chip("qcs8550", "Dragonwing QCS8550", 43, 73),
    Chip("qcs9075", "Dragonwing IQ-9075", 77, 73),
    Chip("qcs8275", "Dragonwing IQ-8275", 82, 75, ("Arduino VENTUNO Q",)),
    Chip("qcm6690", "Dragonwing Q-6690", 78, 73, vtcm_mb=2, fp16=False),
    Chip("qcs6490", "Dragonwing QCS6490", 93, 68, ("RB3 Gen 2",), vtcm_mb=2, weight_sharing=False, fp16=False),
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
    """Without the maker, the board and the model within a phone's series, none of which changes the chip."""
    name = re.sub(r"qualcomm|snapdragon|dragonwing|samsung|[\W_]", "", name.lower().replace("+", "plus"))
    name = re.sub(r"(qrd|crd|adp|evk|mtp|hdk|visionkit|proxy|family|forgalaxy|mobile|platform|5g)+$", "", name)
    return re.sub(r"^(galaxys\d\d)(plus|ultra|edge)$|(?<=\d{4})a[a-z]$", r"\1", name)


def _spellings() -> dict[str, Chip]:
    table: dict[str, Chip] = {}
    for chip in CHIPS:
        # A bare number that two parts share, such as 8650, means the earlier one: the phone's.
        number = re.sub(r"\D", "", chip.name)
        for name in (chip.name, f"{chip.name}p", chip.title, number, *[f"{number}p"] * chip.automotive, *chip.aliases):
            table.setdefault(_normalize(name), chip)
    return table


def find_chip(name: str) -> Chip:
    if chip := _spellings().get(_normalize(name)):
        return chip
    # Only swapped letters are corrected: a name that differs in more is another chip, whose binaries would not load.
    same = [chip for spelling, chip in _spellings().items() if _unordered(spelling) == _unordered(_normalize(name))]
    hint = f" The nearest: {same[0].name} ({same[0].title})." if same else ""
    raise Refused(f"No chip is called {name!r}.{hint} `zoo list` shows them all, and `zoo doctor` names a phone's.")


def _unordered(spelling: str) -> tuple[str, list[str]]:
    return re.sub(r"\D", "", spelling), sorted(spelling)


def exynos_notes(names: Iterable[str]) -> list[str]:
    return [
        f"Many a {name} has an Exynos, which cannot run these binaries. `zoo doctor` names the chip of yours."
        for name in names
        if re.search(r"s2[12]|s2[46](?!\W*ultra)", name.lower())
    ]


def find_chips(names: Iterable[str]) -> tuple[Chip, ...]:
    chips = tuple(dict.fromkeys(find_chip(name) for name in names))
    if not chips:
        raise Refused("--soc names no chip. Give at least one, such as sm8650; `zoo list` shows them all.")
    return chips
