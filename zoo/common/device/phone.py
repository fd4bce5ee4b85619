"""What a phone is, whether a bundle suits it, and putting the bundle on it."""

import re
import shlex
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import sha256
from zoo.common.base.units import KIB, MIB, show_size
from zoo.common.bundle.manifest import Manifest, TargetEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.device.adb import Adb
from zoo.common.progress import Progress
from zoo.common.recipe.chips import SYSTEM_SHARE, Chip, find_chip
from zoo.common.toolchains.qairt import Sdk, release

HOME = PurePosixPath("/data/local/tmp/zoo")
SPARE_BYTES = 256 * MIB  # for inputs and outputs
STAGE = "Pushing"
OLDEST_ANDROID = 15  # that Qualcomm asks for, for language models


@dataclass(frozen=True)
class Phone:
    adb: Adb
    model: str
    soc: str  # as it reports it
    chip: Chip | None
    memory_bytes: int
    free_bytes: int
    android: int | None
    car: bool

    def cautions(self) -> list[str]:
        if self.car:
            return ["On a car, use the automotive edition of the QAIRT SDK, at the version of the car's own system."]
        old = f"It has Android {self.android}, and Qualcomm asks for {OLDEST_ANDROID}: a large model may not load."
        return [old] if self.android is not None and self.android < OLDEST_ANDROID else []

    def describe(self) -> str:
        return f"{self.model} ({self.soc or 'unknown chip'}, serial {self.adb.serial})"


@dataclass(frozen=True)
class Deployed:
    runtime: PurePosixPath
    model: PurePosixPath
    car: bool

    def command(self, program: str, *arguments: str) -> str:
        # The DSP's loader splits its path at semicolons, and reads one with colons as a single folder.
        dsp = f"{self.runtime};/vendor/dsp/cdsp;/vendor/lib/rfsa/adsp"
        arm = str(self.runtime)
        if self.car:  # where its FastRPC library lies, and the C++ library of its DSP
            arm, dsp = f"{arm}:/vendor/lib64", f"{dsp};/data/local/tmp/qxa.qa_adsplib"
        paths = f"LD_LIBRARY_PATH={shlex.quote(arm)} ADSP_LIBRARY_PATH={shlex.quote(dsp)}"
        return f"cd {shlex.quote(str(self.model))} && {paths} {shlex.join([str(self.runtime / program), *arguments])}"


def inspect(adb: Adb) -> Phone:
    soc, chip = adb.output("getprop", "ro.soc.model"), None
    with suppress(Refused):
        chip = find_chip(soc)
    memory = re.search(r"MemTotal:\s*(\d+)", adb.output("cat", "/proc/meminfo"))
    free = re.search(r"(\d+)\s+\d+%", adb.output("df", "-k", str(HOME.parent)))
    if not (memory and free):
        raise Refused(f"{adb.serial} does not tell its memory and free space. Is it an Android device, fully started?")
    properties = ("product.model", "build.version.release", "build.characteristics")
    model, android, traits = (adb.output("getprop", f"ro.{name}") for name in properties)
    major, car = re.match(r"\d+", android), "automotive" in traits or bool(chip and chip.automotive)
    return Phone(adb, model, soc, chip, int(memory[1]) * KIB, int(free[1]) * KIB, int(major[0]) if major else None, car)


def suitable_target(manifest: Manifest, phone: Phone, sdk: Sdk, soc: str | None) -> TargetEntry:
    """Refuses all that would otherwise fail on the phone, with a bare number."""
    if not manifest.targets:
        raise Refused(
            "The bundle has no binaries for qnn-net-run or Genie. Export it again with the phone's --soc, "
            "without --skip-compile, and with genie among any --runtime."
        )
    chip = phone.chip or (find_chip(soc) if soc else None)
    if chip is None:
        raise Refused(
            f"The chip of {phone.describe()} is not one that `zoo list` shows. If it is one, say so with --soc."
        )
    target = next((target for target in manifest.targets if target.soc_model == chip.soc_model), None)
    if target is None or (soc and find_chip(soc).soc_model != chip.soc_model):
        built = soc if target else ", ".join(target.name for target in manifest.targets)
        raise Refused(
            f"The phone {phone.describe()} has {chip.title}, not {built}. Use --soc {chip.name}, in the export too."
        )
    if target.qairt and release(sdk.version) < release(target.qairt):
        raise Refused(
            f"The binaries were compiled with QAIRT {target.qairt}, and the SDK is {sdk.version}, which cannot load "
            f"them. Use an SDK of {target.qairt} or later, or export with --toolchain sdk."
        )
    needed = sum(binary.bytes for binary in target.binaries) + sum(
        chunk.buffer_bytes for chunk in manifest.chunks_for()
    )
    if needed > phone.memory_bytes * (1 - SYSTEM_SHARE):
        raise Refused(
            f"The model takes {show_size(needed)}, and {phone.describe()} has "
            f"{show_size(phone.memory_bytes)} of memory, "
            f"of which the system keeps a quarter. Export with --device-ram {phone.memory_bytes // MIB}M for options."
        )
    return target


def deploy(bundle: Bundle[Any], target: TargetEntry, phone: Phone, sdk: Sdk, progress: Progress) -> Deployed:
    """Libraries have a folder for each SDK, so that two versions never mix."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", bundle.manifest.name)
    deployed = Deployed(HOME / f"qairt-{sdk.version}", HOME / f"{name}-{target.name}", phone.car)
    arch = target.arch.upper()
    libraries = ("QnnHtp", "QnnSystem", f"QnnHtp{arch}Stub", "QnnHtpNetRunExtensions", "Genie")
    runtime = [
        *(sdk.file(f"bin/aarch64-android/{program}") for program in ("qnn-net-run", "genie-t2t-run")),
        *(sdk.file(f"lib/aarch64-android/lib{library}.so") for library in libraries),
        sdk.file(f"lib/hexagon-{target.arch}/unsigned/libQnnHtp{arch}Skel.so"),
        *sorted(sdk.root.glob(f"lib/hexagon-{target.arch}/unsigned/libc++*.so*")),
    ]
    files = {str(deployed.runtime / path.name): path for path in runtime}
    hashes = {remote: sha256(path) for remote, path in files.items()}
    for file in (file for file in bundle.manifest.files if str(PurePosixPath(file).parent) == target.name):
        remote, config = str(deployed.model / PurePosixPath(file).name), file.endswith(".json")
        files[remote] = bundle.edited(file) if config else bundle.file(file)
        hashes[remote] = sha256(files[remote]) if config else bundle.manifest.files[file].sha256

    stale = _differing(phone.adb, hashes)
    sizes = {remote: files[remote].stat().st_size for remote in stale}
    if stale and sum(sizes.values()) + SPARE_BYTES > phone.free_bytes:
        raise Refused(
            f"{phone.describe()} has {show_size(phone.free_bytes)} free, and needs "
            f"{show_size(sum(sizes.values()) + SPARE_BYTES)}. Free some; zoo's own files are in {HOME}."
        )
    if stale:
        phone.adb.output("mkdir", "-p", str(deployed.runtime), str(deployed.model))
        progress.begin(STAGE, sum(sizes.values()))
        _push(phone.adb, {remote: files[remote] for remote in stale}, progress)
        if damaged := _differing(phone.adb, {remote: hashes[remote] for remote in stale}):
            raise ZooError(f"{damaged[0]} was damaged on its way to the phone. Try another cable, and run it again.")
    phone.adb.output("chmod", "755", *(str(deployed.runtime / path.name) for path in runtime[:2]))
    return deployed


def _push(adb: Adb, files: dict[str, Path], progress: Progress) -> None:
    for remote, path in files.items():
        adb.copy("push", path, remote)
        progress.advance(STAGE, path.stat().st_size)


def _differing(adb: Adb, hashes: dict[str, str]) -> list[str]:
    lines = adb.shell(shlex.join(["sha256sum", *hashes])).stdout.splitlines()
    found = {line[66:]: line[:64] for line in lines}
    return [remote for remote, wanted in hashes.items() if found.get(remote) != wanted]
