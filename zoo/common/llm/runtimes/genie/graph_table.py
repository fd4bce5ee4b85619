"""Genie reads the table of graphs from the binaries that ship, which x86 cannot load where they share weights."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tokenizers import Tokenizer
from tokenizers.models import BPE

from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import DecoderPart, LlmManifest
from zoo.common.llm.runtimes.genie.engine import CHILD_COMMAND
from zoo.common.llm.runtimes.genie.files import GENIE_CONFIG, TOKENIZER, binaries_of, genie_files
from zoo.common.recipe.chips import find_chip
from zoo.common.recipe.schema import Size
from zoo.common.toolchains import local
from zoo.common.toolchains.logs import explain
from zoo.common.toolchains.qairt import release

_ROW = re.compile(r"Inserting graph (\S+) as idx (\d+) for AR-(\d+) CL-(\d+)")
_UNREAD = re.compile(r"(?:binary info|empty file) for context index = (\d+)")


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


def graph_table_faults(bundle: Bundle[LlmManifest], chip: str) -> list[str] | None:
    """Has the real Genie read the chip's own binaries, and holds what it finds against the manifest.

    No faults prove that each binary's header can be read, and that together they hold exactly the manifest's graphs:
    each under its name, with the batch size and context that Genie infers from its ports, at its place among the
    chunks. So a binary of noise or zeros, one cut short, and one of another chunk are all found.

    It proves nothing of the weights or the code after the header, nor that a device can load them: Genie stops before
    it makes a context, and no graph runs. It returns None where `can_read_table` is false.
    """
    if not can_read_table(bundle, chip):
        return None
    return [fault for model in bundle.manifest.models for fault in _faults(bundle, model, chip)]


def _faults(bundle: Bundle[LlmManifest], model: DecoderPart, chip: str) -> Iterator[str]:
    log, binaries = _log_of_loading(bundle, model, chip), bundle.manifest.folders[chip].binaries
    files = {graph: binary.file for binary in binaries for graph in binary.graphs}
    found = {(name, int(place), Size(int(batch), int(context))) for name, place, batch, context in _ROW.findall(log)}
    if unread := _UNREAD.search(log):
        yield f"Genie cannot read {binaries_of(model, files)[int(unread[1])]} as a context binary"
    elif not found:
        yield f"Genie finds no graphs of {model.name} in the binaries of {chip}: {explain(log).line or 'it crashed'}"
    else:
        inner = {graph: name for binary in binaries for graph, name in binary.graphs.items()}
        graphs = ((place, graph) for place, chunk in enumerate(model.chunks) for graph in chunk.graphs)
        wanted = {(inner.get(graph.name), place, graph.size): graph.name for place, graph in graphs}
        for graph in (graph for row, graph in wanted.items() if row not in found):
            yield f"Genie does not find {graph} in {files.get(graph, chip)} as the manifest describes it"
        for name in sorted({name for name, _, _ in found} - {name for name, _, _ in wanted}):
            yield f"Genie finds the graph {name} in the binaries of {chip}, and the manifest has none such"


def _log_of_loading(bundle: Bundle[LlmManifest], model: DecoderPart, chip: str) -> str:
    target = bundle.manifest.folders[chip]
    paths = {graph: str((bundle.folder / one.file).absolute()) for one in target.binaries for graph in one.graphs}
    files = genie_files(model, bundle.tokenizer(), find_chip(chip), paths, target.weight_sharing)
    config = json.loads(files[GENIE_CONFIG])
    dialog = config["dialog"]
    dialog["engine"]["model"]["binary"].pop("lora", None)
    # x86 has no graph switching, so Genie stops at that, once it has read the table and before it can crash.
    dialog["engine"]["backend"]["QnnHtp"] |= {"enable-graph-switching": True, "poll": False}
    dialog["engine"]["n-threads"] = 0
    if table := model.chunks[0].table:
        dialog["embedding"]["lut-path"] = str((bundle.folder / table).absolute())
    if table := model.chunks[0].layer_table:
        dialog["perlayer-embedding"]["lut-path"] = str((bundle.folder / table).absolute())
    # The model's own tokenizer is slow to load, and has no bearing on the binaries.
    files |= {GENIE_CONFIG: json.dumps(config).encode(), TOKENIZER: Tokenizer(BPE({"a": 0}, [])).to_str().encode()}
    with tempfile.TemporaryDirectory(prefix="zoo-genie-") as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        done = subprocess.run([*CHILD_COMMAND, GENIE_CONFIG], cwd=folder, capture_output=True, check=False)
    return (done.stdout + done.stderr).decode(errors="replace")
