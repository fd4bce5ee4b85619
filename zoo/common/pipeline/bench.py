"""`zoo bench`: speed and memory on any backend, and power on a phone."""

import statistics
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

from zoo.common.backends.adb import AdbBackend
from zoo.common.backends.backend import Runner
from zoo.common.base.errors import Refused
from zoo.common.base.units import KIB
from zoo.common.device import power
from zoo.common.device.adb import Adb
from zoo.common.pipeline.kind import Workload

Figures = dict[str, str | float | list[int] | None]


def bench(workload: Workload, backend: Runner, runs: int, with_power: bool) -> Figures:
    """Medians of the runs after a first one, which loads the model."""
    if runs < 1:
        raise Refused(f"--runs is {runs}. It must be at least 1.")
    phone = backend.phone if isinstance(backend, AdbBackend) else None
    if with_power:
        if phone is None:
            raise Refused("--power reads a phone's battery. Use it with --backend adb.")
        power.refuse_unless_measurable(phone.adb)
    with _phone_memory(phone.adb) if phone else _host_memory() as memory:
        started = time.monotonic()
        workload.run()
        first = time.monotonic() - started
        results = [workload.run() for _ in range(runs)]
    figures = {name: statistics.median(result[name] for result in results) for name in results[0] if name != "units"}
    memory_is = "the fall in the phone's available memory" if phone else "the peak of this process and its children"
    return {
        "backend": backend.name,
        "ran_on": backend.ran_on,
        **figures,
        "first_run_seconds": first,
        "memory_bytes": figures.get("memory_bytes", memory()),
        "memory_is": memory_is,
        "runs": runs,
        **workload.conditions,
        **(_power(workload, phone.adb) if phone and with_power else {}),
    }


def _power(workload: Workload, adb: Adb) -> Figures:
    with power.sampled(adb) as idle:
        time.sleep(power.IDLE_SECONDS)
    units, started = 0.0, time.monotonic()
    with power.sampled(adb) as busy:
        while (seconds := time.monotonic() - started) < power.BUSY_SECONDS or not units:
            units += workload.run()["units"]
    watts, idle_watts, temperature = power.watts(busy), power.watts(idle), busy[-1].number("temp")
    return {
        "watts": watts - idle_watts,
        "idle_watts": idle_watts,
        f"joules_per_{workload.unit}": (watts - idle_watts) * seconds / units,
        "battery_celsius": temperature and temperature / 10,
        "power_is": "the whole phone's, less its idle draw; loading the model and reading the prompt are included",
    }


@contextmanager
def _phone_memory(adb: Adb) -> Iterator[Callable[[], int]]:
    def fall() -> int:
        free = [reading.number("MemAvailable") or 0 for reading in readings]
        return (free[0] - min(free)) * KIB

    with power.sampled(adb) as readings:
        yield fall


@contextmanager
def _host_memory() -> Iterator[Callable[[], int]]:
    process, sizes, stop = psutil.Process(), [0], threading.Event()

    def sample() -> None:
        while True:
            with suppress(psutil.Error):  # children come and go
                sizes.append(sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            if stop.is_set():
                return
            stop.wait(0.2)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield lambda: max(sizes)
    finally:
        stop.set()
        sampler.join()
