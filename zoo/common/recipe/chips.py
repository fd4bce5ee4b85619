"""The chip table. docs/chips.md has its sources."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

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
        return bool(re.match(r"sa\d", self.name))  # SAR parts are for glasses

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
    Chip("sc8380xp", "Snapdragon X Elite", 60, 73, ("X1E", "X Plus 10-Core", "Dragonwing IQ-X7181"), windows=True),
    Chip("sc8340xp", "Snapdragon X Plus", 60, 73, ("X1P", "X1", "X Plus 8-Core", "Dragonwing IQ-X5121"), windows=True),
    Chip("sc8480xp", "Snapdragon X2 Elite", 88, 81, ("X2E", "X2 Elite Extreme"), windows=True),
    Chip("sa8295", "SA8295P", 39, 68),
    Chip("sa8255", "SA8255P", 52, 73),
    Chip("sa8775", "SA8775P", 52, 73),
    Chip("sa8650", "SA8650P", 52, 73, ("SA8630P",)),
    Chip("sa7255", "SA7255P", 67, 75, ("SA8620P", "SA8610P")),
    Chip("sa8797", "SA8797P", 72, 81, ("SA8397P",), vtcm_mb=16),
    Chip("sxr2230", "Snapdragon XR2 Gen 2", 53, 69, ("XR2+ Gen 2", "Quest 3", "Galaxy XR"), weight_sharing=False),
    Chip("sxr2330", "SXR2330P", 75, 79),
    Chip("sar2230", "SAR2230P", 95, 81, vtcm_mb=4, fp16=False),
    Chip("qcs8450", "QCS8450", 36, 69, weight_sharing=False),
    Chip("qcs8550", "Dragonwing QCS8550", 43, 73, ("QCM8550",)),
    Chip("qcs9075", "Dragonwing IQ-9075", 77, 73, ("QCS9100",)),
    Chip("qcs8275", "Dragonwing IQ-8275", 82, 75, ("QCS8300", "Arduino VENTUNO Q")),
    Chip("qcm6690", "Dragonwing Q-6690", 78, 73, vtcm_mb=2, fp16=False),
    Chip(
        "qcs6490", "Dragonwing QCS6490", 93, 68, ("QCM6490", "RB3 Gen 2"), vtcm_mb=2, weight_sharing=False, fp16=False
    ),
)

# Chips that exist and that zoo cannot export for, by their names, with the reason.
_UNSERVED = {
    ("X2 Plus", "X2P"): (
        "no soc_model has been published for it. It has the Hexagon v81 of the X2 Elite, so binaries for "
        "--soc sc8480xp may load on it; zoo has not tried that"
    ),
    ("8 Elite Gen 6", "8 Elite Extreme Gen 6", "SM8950", "SM8975"): (
        "its Hexagon v85 is newer than the compiler, onnxruntime-qnn 2.7.0"
    ),
    ("845", "SDM845", "855", "SM8150", "865", "865+", "SM8250", "QRB5165"): (
        "its Hexagon is older than v68, the first that has an HTP. Use a runtime for its CPU or GPU"
    ),
}

# The compiler estimates time for these, and for no phone.
_SIMULATED = tuple(chip for chip in CHIPS if chip.name in ("sa8775", "sa8797", "qcs9075"))


def simulated(chip: Chip) -> Chip:
    """The chip itself if the compiler can estimate it; else the nearest Hexagon that it can, with the same VTCM."""
    if any(chip.soc_model == other.soc_model for other in _SIMULATED):
        return chip
    return replace(min(_SIMULATED, key=lambda other: abs(other.hexagon - chip.hexagon)), vtcm_mb=chip.vtcm_mb)


def _normalize(name: str) -> str:
    """Without the maker, the board and the model within a phone's series, none of which changes the chip."""
    name = name.lower().replace("+", "plus")
    # A laptop's part number, such as X1E-80-100, stands alone or in the long name that Windows shows.
    if laptop := re.search(r"\b(x[12][ep]?)\W?\d\d\W?\d{3}\b|\b(x1e)\W?00\W?1de\b", name):
        return laptop[1] or laptop[2]
    name = re.sub(r"\((r|tm)\)|qualcomm|snapdragon|^\s*sd(?!m)|dragonwing|samsung|meta|[\W_]", "", name)
    name = re.sub(r"(qrd|crd|adp|evk|mtp|hdk|visionkit|proxy|family|forgalaxy|mobile|platform|5g)+$", "", name)
    name = re.sub(r"^(galaxys\d\d)(plus|ultra|edge)$|^(quest3)s$", r"\1\3", name)
    # After a part's number, the P and the grade of SM8650P, SM8650-AC and SM8750-3-AB do not change its NPU.
    return re.sub(r"^([a-z]+\d{4})p?(\d?a[a-z])?$|^(\d{4})\d?a[a-z]$", r"\1\3", name)


@cache
def _spellings() -> dict[str, Chip]:
    table: dict[str, Chip] = {}
    for chip in CHIPS:
        # A bare number that two parts share, such as 8650, means the earlier one: the phone's.
        number = re.sub(r"\D", "", chip.name)
        numbers = (number, f"{number}p") if chip.automotive else (number,)
        for name in (chip.name, chip.title, *numbers, *chip.aliases):
            table.setdefault(_normalize(name), chip)
    return table


def chip_title(name: str) -> str:
    """Names a chip for people, as in "Snapdragon 8 Gen 3 (sm8650)"."""
    return next((f"{chip.title} ({name})" for chip in CHIPS if chip.name == name), name)


def find_chip(name: str) -> Chip:
    if chip := _spellings().get(_normalize(name)):
        return chip
    for names, reason in _UNSERVED.items():
        if _normalize(name) in map(_normalize, names):
            raise Refused(f"{name!r} is a Qualcomm chip that zoo cannot export for: {reason}.")
    # Only swapped letters are corrected: a name that differs in more is another chip, whose binaries would not load.
    same = [chip for spelling, chip in _spellings().items() if _unordered(spelling) == _unordered(_normalize(name))]
    hint = f" The nearest: {same[0].name} ({same[0].title})." if same else ""
    raise Refused(
        f"No chip is called {name!r} in zoo's table.{hint} `zoo list` shows them all, and `zoo doctor` names a phone's."
    )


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
