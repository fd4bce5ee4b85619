"""Compiling probes side by side, each of them once."""

import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.cache import Cache
from zoo.common.base.errors import ZooError
from zoo.common.base.keys import stage_key
from zoo.common.llm.speed.probe import Probe, write_probe
from zoo.common.progress import Progress
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, Cost, GraphFile


@dataclass(frozen=True)
class Prober:
    cache: Cache
    progress: Progress
    workers: int
    _known: dict[Probe, Cost | ZooError] = field(default_factory=dict)

    def cost(self, probe: Probe) -> Cost:
        """Raises what the compiler said, if it refused."""
        self.prepare([probe])
        if isinstance(found := self._known[probe], ZooError):
            raise found
        return found

    def prepare(self, probes: Iterable[Probe], stage: str | None = None) -> None:
        """Compiles those that are not known yet, with a bar if `stage` names one."""
        missing = []
        for probe in dict.fromkeys(probes):
            if known := self._known.get(probe) or self.cache.recall("speeds", stage_key(__name__, probe), Cost):
                self._known[probe] = known
            else:
                missing.append(probe)
        if stage and missing:
            self.progress.begin(stage, len(missing))
        stop, threads = threading.Event(), ThreadPoolExecutor(self.workers)
        try:
            for probe, found in zip(missing, threads.map(lambda p: self._compile(p, stop), missing), strict=True):
                self._known[probe] = found
                if stage:
                    self.progress.advance(stage)
        finally:
            stop.set()
            threads.shutdown(cancel_futures=True)

    def _compile(self, probe: Probe, stop: threading.Event) -> Cost | ZooError:
        key = stage_key(__name__, probe)
        with TemporaryDirectory(prefix="zoo-probe-") as scratch:
            graph = GraphFile("probe", write_probe(probe, Path(scratch)), probe.graph)
            job = CompileJob((graph,), probe.chip, Path(scratch, "probe.bin"), self.cache.root / "logs" / f"{key}.log")
            try:
                cost = local.cost_of(job, stop)
            except ZooError as error:
                return error
        self.cache.remember("speeds", key, cost)
        return cost
