"""A language model on a phone: its answers come from genie-t2t-run."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

from zoo.common.backends.adb import AdbBackend
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import read_json_object
from zoo.common.llm.run.engine import Answer, TokenLimits
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.runtimes.genie.engine import genie_limits
from zoo.common.llm.runtimes.genie.files import (
    GENIE_CONFIG,
    LAST_SOUND_SPD,
    SPD_CONFIG,
    genie_sampler,
    refuse_unloadable,
    refuse_wrapping_penalty,
)
from zoo.common.toolchains import logs
from zoo.common.toolchains.qairt import release

_COUNTS = ("num-prompt-tokens", "num-generated-tokens")
_PROFILED = (*_COUNTS, "time-to-first-token", "prompt-processing-rate", "token-generation-rate")


class PhoneBackend(AdbBackend):
    @property
    def text_limits(self) -> TokenLimits:
        return genie_limits(self._bundle.manifest)

    @property
    def speculates(self) -> bool:
        shipped = f"{self._target.name}/{SPD_CONFIG}" in self._bundle.manifest.files
        return shipped and release(self._sdk.version)[:2] <= LAST_SOUND_SPD

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer:
        if "genie" not in self._bundle.manifest.runtimes:
            raise Refused("A phone answers through Genie, whose files this bundle lacks. Add genie to its --runtime.")
        if cautions := self._sdk.cautions():
            raise Refused(f"{cautions[0]} Name a newer SDK with --sdk.")
        refuse_unloadable(self._bundle, self._target.name)
        refuse_wrapping_penalty(sampling)
        config = read_json_object(
            self._bundle.edited(f"{self._target.name}/{SPD_CONFIG if self.speculates else GENIE_CONFIG}")
        )
        dialog, seed = config["dialog"], random.getrandbits(31) if sampling.seed is None else sampling.seed % 2**31
        dialog["max-num-tokens"], dialog["context"]["bos-token"] = sampling.max_new_tokens, next(iter(opening), -1)
        dialog["sampler"] = genie_sampler(sampling, self._bundle.manifest, self.speculates) | {"seed": seed}
        with self._exchange() as (here, there):
            (here / "in").mkdir()
            (here / "in/prompt.txt").write_bytes(prompt.encode())
            (here / "in/config.json").write_text(json.dumps(config))
            flags = ["-c", f"{there}/in/config.json", "--prompt_file", f"{there}/in/prompt.txt"]
            flags += ["--profile", f"{there}/out/profile.json"]
            printed = self._execute(here, there, "genie-t2t-run", flags, "Genie")
            return Answer(_answer_in(printed, prompt), _profile(here / "out/profile.json"))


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
