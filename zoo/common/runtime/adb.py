"""An Android phone: qnn-net-run for single graphs, and genie-t2t-run for answers."""

import json
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.bundle.consistency import refuse_unloadable
from zoo.common.bundle.genie import GENIE_CONFIG
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.device import net_run
from zoo.common.device.adb import connect
from zoo.common.device.phone import Deployed, deploy, inspect, suitable_target
from zoo.common.errors import ZooError
from zoo.common.files import read_json_object
from zoo.common.runtime.backend import Access, Answer, Arrays
from zoo.common.runtime.sampling import Sampling
from zoo.common.toolchains import logs
from zoo.common.toolchains.qairt import find_sdk, release

_PROFILED = (
    "num-prompt-tokens",
    "num-generated-tokens",
    "time-to-first-token",
    "prompt-processing-rate",
    "token-generation-rate",
)


class AdbBackend:
    name = "adb"
    slow = True  # every call of a graph loads its binary anew

    def __init__(self, bundle: Bundle[Any], access: Access) -> None:
        self._bundle, self._access = bundle, access
        self.phone, self._sdk = inspect(connect(access.serial)), find_sdk(access.sdk)
        self._target = suitable_target(bundle.manifest, self.phone, self._sdk, access.soc)
        cautions = [*self.phone.cautions(), *self._sdk.cautions()]
        if not any(release(self._target.qairt or "")):
            cautions.append("The bundle does not say which QAIRT compiled it, so the SDK may be too old for it.")
        for caution in cautions:
            access.progress.note(caution)
        self.ran_on = f"the device {self.phone.describe()} over adb, with QAIRT {self._sdk.version}"

    @cached_property
    def deployed(self) -> Deployed:
        return deploy(self._bundle, self._target, self.phone, self._sdk, self._access.progress)

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        binary = net_run.binary_of(self._target, graph)
        with self._exchange() as (here, there):
            net_run.write_inputs(here / "in", f"{there}/in", [inputs])
            flags = net_run.arguments(binary, PurePosixPath(binary.file).name, graph, f"{there}/in", f"{there}/out")
            self._execute(here, there, "qnn-net-run", flags, f"Running {graph.name} of {binary.file} ({chunk.title})")
            return net_run.read_outputs(here / "out", graph)

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer:
        refuse_unloadable(self._bundle, self._target.name)
        config = read_json_object(self._bundle.edited(f"{self._target.name}/{GENIE_CONFIG}"))
        dialog, seed = config["dialog"], random.getrandbits(31) if sampling.seed is None else sampling.seed % 2**31
        dialog["max-num-tokens"], dialog["context"]["bos-token"] = sampling.max_new_tokens, next(iter(opening), -1)
        top_k = sampling.top_k or dialog["context"]["n-vocab"]
        dialog["sampler"] |= {"seed": seed, "temp": sampling.temperature, "top-k": top_k, "top-p": sampling.top_p}
        with self._exchange() as (here, there):
            (here / "in").mkdir()
            (here / "in/prompt.txt").write_bytes(prompt.encode())
            (here / "in/config.json").write_text(json.dumps(config))
            flags = ["-c", f"{there}/in/config.json", "--prompt_file", f"{there}/in/prompt.txt"]
            printed = self._execute(
                here, there, "genie-t2t-run", [*flags, "--profile", f"{there}/out/profile.json"], "Genie"
            )
            return Answer(_answer_in(printed, prompt), _profile(here / "out/profile.json"))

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


def _answer_in(printed: str, prompt: str) -> str:
    # The prompt is echoed first, and may hold the marks itself.
    echoed = prompt.count("[BEGIN]:") if "[PROMPT]:" in printed.partition("[BEGIN]:")[0] else 0
    pieces = printed.split("[BEGIN]:", echoed + 1)
    if len(pieces) < echoed + 2:
        raise ZooError(f"genie-t2t-run ended with no answer. {logs.explain_exit(1, printed)}")
    text, mark, rest = pieces[-1].rpartition("[END]")
    return (text if mark else rest).removeprefix(" ")


def _profile(path: Path) -> dict[str, float]:
    try:
        events = json.loads(path.read_bytes())["components"][0]["events"]
        query = next(event for event in events if event.get("type") == "GenieDialog_query")
        figures = {name: float(entry["value"]) for name, entry in query.items() if isinstance(entry, dict)}
        return {name: figures[name] for name in _PROFILED}
    except (OSError, ValueError, LookupError, TypeError, StopIteration) as error:
        raise ZooError(f"genie-t2t-run wrote no profile that zoo can read ({error!r}). Use a newer SDK.") from error


open_backend = AdbBackend
