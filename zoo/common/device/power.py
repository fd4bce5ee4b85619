"""Watts from a phone's battery gauge. They are the whole phone's, screen and radios included."""

import re
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from zoo.common.base.errors import Refused, ZooError
from zoo.common.device.adb import Adb

BATTERY = "/sys/class/power_supply/battery"
SAMPLE_SECONDS = 0.5
IDLE_SECONDS, BUSY_SECONDS = 10.0, 30.0  # gauges refresh about once a second
_NODES = ("status", "current_now", "current_avg", "voltage_now", "charge_counter", "temp")
_UNPLUG = "Connect adb over Wi-Fi and pull the cable out: with it in, the battery shows only the net flow."


@dataclass(frozen=True)
class Reading:
    at: float
    values: dict[str, str]

    def number(self, node: str) -> int | None:
        return int(self.values[node]) if re.fullmatch(r"-?\d+", self.values.get(node, "")) else None


def read(adb: Adb) -> Reading:
    """The battery, and the free memory. A node that is missing or closed to the shell is left out."""
    script = f'for n in {" ".join(_NODES)}; do echo "$n:$(cat {BATTERY}/$n 2>/dev/null)"; done; cat /proc/meminfo'
    rows = (line.partition(":") for line in adb.shell(script).stdout.splitlines())
    return Reading(time.monotonic(), {name: value.removesuffix("kB").strip() for name, _, value in rows})


def refuse_unless_measurable(adb: Adb) -> None:
    reading = read(adb)
    if re.search(r"powered: true", adb.output("dumpsys", "battery")) or _charging(reading):
        raise Refused(f"The phone is on external power, so --power would measure nothing. {_UNPLUG}")
    if not reading.number("voltage_now") or not any(
        map(reading.number, ("current_now", "current_avg", "charge_counter"))
    ):
        raise Refused(f"The phone shows the shell no voltage and current or charge in {BATTERY}. Leave out --power.")


@contextmanager
def sampled(adb: Adb) -> Iterator[list[Reading]]:
    readings, stop = [read(adb)], threading.Event()

    def sample() -> None:
        try:
            while not stop.wait(SAMPLE_SECONDS):
                readings.append(read(adb))
        except ZooError:
            return  # the last reading, below, meets the same pulled cable

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield readings
    finally:
        stop.set()
        sampler.join()
    readings.append(read(adb))


def watts(readings: list[Reading]) -> float:
    if any(map(_charging, readings)):
        raise ZooError(f"The phone began to charge while it was measured. {_UNPLUG}")
    volts = statistics.fmean(_series(readings, "voltage_now"))
    volts /= 1e6 if volts > 100_000 else 1e3  # some makers give millivolts
    if currents := _series(readings, "current_now") or _series(readings, "current_avg"):
        # Makers disagree on the sign, and some give milliamperes: no running phone draws under 10,000 µA.
        current = abs(statistics.fmean(currents))
        return volts * current / (1e6 if current >= 10_000 else 1e3)
    charges = _series(readings, "charge_counter")
    if charges[0] == charges[-1]:
        raise ZooError("The phone has no current counter, and its charge counter did not move. Leave out --power.")
    return volts * abs(charges[0] - charges[-1]) * 3600 / 1e6 / (readings[-1].at - readings[0].at)


def _series(readings: list[Reading], node: str) -> list[int]:
    return [value for reading in readings if (value := reading.number(node))]


def _charging(reading: Reading) -> bool:
    return reading.values.get("status") in ("Charging", "Full")
