"""Talking to one phone."""

import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.errors import Refused, ZooError

TIMEOUT_SECONDS = 3600
_REMEDIES = {
    "unauthorized": "has not authorized this computer. Unlock it and accept the prompt about USB debugging",
    "no": "cannot be opened, for lack of permission. Add a udev rule for it, and join the plugdev group",
}


@dataclass(frozen=True)
class Adb:
    program: str
    serial: str

    def shell(self, script: str) -> subprocess.CompletedProcess[str]:
        """`script` is made of zoo's own words and quoted paths. Users' text goes to the phone in files."""
        done = _run(self.program, "-s", self.serial, "shell", script)
        if done.returncode and (state := _states(self.program).get(self.serial, "gone")) != "device":
            raise ZooError(
                f"The phone {self.serial} was disconnected (it is now {state}). Check the cable and run the same "
                "command: files that reached it are not sent again."
            )
        return done

    def output(self, *words: str) -> str:
        """Returns what one command prints, or nothing if it fails."""
        done = self.shell(shlex.join(words))
        return "" if done.returncode else done.stdout.strip()

    def copy(self, direction: str, source: str | Path, target: str | Path) -> None:
        """`direction` is push or pull."""
        if (done := _run(self.program, "-s", self.serial, direction, str(source), str(target))).returncode:
            self.shell("true")  # raises if the cause is a pulled cable
            raise ZooError(f"adb could not {direction} {source}: {done.stdout.strip()[-300:]}. Check the free space.")


def connect(serial: str | None) -> Adb:
    if not (program := shutil.which("adb")):
        raise Refused("adb is not on the PATH. Install Android's platform tools.")
    states = _states(program)
    if not states:
        raise Refused("adb sees no phone. Connect one, and turn on USB debugging in its developer options.")
    if serial is None and len(states) > 1:
        raise Refused(f"adb sees {len(states)} devices: {', '.join(states)}. Choose one with --serial.")
    serial = serial or next(iter(states))
    if serial not in states:
        raise Refused(f"adb sees no device {serial}, only {', '.join(states)}. Correct --serial.")
    if states[serial] != "device":
        raise Refused(f"The phone {serial} {_REMEDIES.get(states[serial], f'is {states[serial]}. Plug it in again')}.")
    return Adb(program, serial)


def _states(program: str) -> dict[str, str]:
    rows = (line.partition("\t") for line in _run(program, "devices").stdout.splitlines())
    return {serial: state.split()[0] for serial, _, state in rows if state.strip()}


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,  # adb shell would swallow what is typed into a chat
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise ZooError("The phone has not answered for an hour. Restart it, and run the same command.") from error
