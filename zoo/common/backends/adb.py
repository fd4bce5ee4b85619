"""An Android phone, through qnn-net-run."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import ZooError
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.device.adb import connect
from zoo.common.device.phone import Deployed, deploy, inspect, suitable_target
from zoo.common.toolchains import logs, net_run
from zoo.common.toolchains.qairt import find_sdk, release


class AdbBackend:
    name, compiled = "adb", True
    slow = True  # every call of a graph loads its binary anew

    def __init__(self, bundle: Bundle[Any], options: BackendOptions) -> None:
        self._bundle, self._options = bundle, options
        self.phone, self._sdk = inspect(connect(options.serial)), find_sdk(options.sdk)
        self._target = suitable_target(bundle.manifest, self.phone, self._sdk, options.soc)
        cautions = [*self.phone.cautions(), *self._sdk.cautions()]
        if not any(release(self._target.qairt or "")):
            cautions.append("The bundle does not say which QAIRT compiled it, so the SDK may be too old for it.")
        for caution in cautions:
            options.progress.note(caution)
        self.ran_on = f"the device {self.phone.describe()} over adb, with QAIRT {self._sdk.version}"

    @cached_property
    def deployed(self) -> Deployed:
        return deploy(self._bundle, self._target, self.phone, self._sdk, self._options.progress)

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        binary = net_run.binary_of(self._target, graph)
        with self._exchange() as (here, there):
            net_run.write_inputs(here / "in", f"{there}/in", [inputs])
            flags = net_run.arguments(binary, PurePosixPath(binary.file).name, graph, f"{there}/in", f"{there}/out")
            self._execute(here, there, "qnn-net-run", flags, f"Running {graph.name} of {binary.file} ({chunk.title})")
            return net_run.read_outputs(here / "out", graph)

    def release(self) -> None:
        pass

    @contextmanager
    def _exchange(self) -> Iterator[tuple[Path, str]]:
        """A folder here and one of the same name in the model's folder there, for one call."""
        with TemporaryDirectory(prefix="call-") as scratch:
            here = Path(scratch)
            try:
                yield here, here.name
            finally:
                with suppress(ZooError):
                    if "deployed" in vars(self):
                        self.phone.adb.output("rm", "-rf", str(self.deployed.model / here.name))

    def _execute(self, here: Path, there: str, program: str, flags: list[str], doing: str) -> str:
        adb, remote = self.phone.adb, self.deployed.model / there
        adb.output("mkdir", "-p", str(remote / "out"))
        adb.copy("push", here / "in", str(remote))
        done = adb.shell(self.deployed.command(program, *flags))
        if done.returncode:
            # A shell reports a signal as 128 and its number.
            status = 128 - done.returncode if done.returncode > 128 else done.returncode
            raise ZooError(f"{doing} failed on {self.phone.describe()}. {logs.explain_exit(status, done.stdout)}")
        adb.copy("pull", str(remote / "out"), here)
        return done.stdout
