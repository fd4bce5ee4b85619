"""Genie reads the table of graphs from the binaries that ship, which x86 cannot load where they share weights."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from zoo.common.bundle.reading import Bundle
from zoo.common.llm.deploy.genie import GENIE_CONFIG, genie_files
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.run.genie import CHILD_COMMAND
from zoo.common.recipe.chips import find_chip
from zoo.common.recipe.schema import Size
from zoo.common.toolchains import local
from zoo.common.toolchains.qairt import release


def can_read_table(bundle: Bundle[LlmManifest], chip: str) -> bool:
    """Whether the chip has binaries with Genie's ports, and this host a Genie that is new enough for them."""
    target = bundle.manifest.folders.get(chip)
    if (
        target is None
        or target.qairt is None
        or sys.platform != "linux"
        or not local.emulated()
        or local.why_unavailable()
    ):
        return False
    return release(target.qairt) <= release(local.qairt_version())


def graph_table_faults(bundle: Bundle[LlmManifest], chip: str) -> list[str]:
    """Empty if Genie finds the manifest's graphs in the chip's own binaries, or if `can_read_table` is false."""
    if not can_read_table(bundle, chip):
        return []
    return [fault for model in bundle.manifest.models for fault in _faults(bundle, model, chip)]


def _faults(bundle: Bundle[LlmManifest], model: LlmManifest, chip: str) -> Iterator[str]:
    log = _log_of_loading(bundle, model, chip)
    table = re.search(r"Graphs loaded .*", log)
    rows = re.findall(r"\((\d+), (\d+)\): (\d+)", table[0] if table else "")
    found = {Size(int(batch), int(context)): int(parts) for batch, context, parts in rows}
    if found != dict.fromkeys(model.sizes, len(model.chunks)):
        yield f"Genie does not find the graphs of {model.name} in the binaries of {chip}"


def _log_of_loading(bundle: Bundle[LlmManifest], model: LlmManifest, chip: str) -> str:
    target = bundle.manifest.folders[chip]
    paths = {graph: str((bundle.folder / one.file).absolute()) for one in target.binaries for graph in one.graphs}
    files = genie_files(model, bundle.tokenizer(), find_chip(chip), paths, target.weight_sharing)
    config = json.loads(files[GENIE_CONFIG])
    dialog = config["dialog"]
    # x86 has no graph switching, so Genie stops at that, once it has read the table and before it can crash.
    dialog["engine"]["backend"]["QnnHtp"] |= {"enable-graph-switching": True, "poll": False}
    dialog["engine"]["n-threads"] = 0
    if table := model.chunks[0].table:
        dialog["embedding"]["lut-path"] = str((bundle.folder / table).absolute())
    with tempfile.TemporaryDirectory(prefix="zoo-genie-") as folder:
        for name, content in (files | {GENIE_CONFIG: json.dumps(config).encode()}).items():
            Path(folder, name).write_bytes(content)
        done = subprocess.run([*CHILD_COMMAND, GENIE_CONFIG], cwd=folder, capture_output=True, check=False)
    return (done.stdout + done.stderr).decode(errors="replace")
