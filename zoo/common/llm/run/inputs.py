"""`zoo inputs`: all that qnn-net-run needs to run a bundle by hand, and what it should write."""

import json
import shlex
import shutil
from contextlib import suppress
from itertools import product
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.backends.backend import Backend, Recording
from zoo.common.backends.binaries import chosen_chip
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object, sha256
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.graphs import GraphEngine, usual_sizes
from zoo.common.llm.run.loop import KvCache
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.schedule import schedule
from zoo.common.recipe.schema import Size, contexts_of
from zoo.common.toolchains import net_run

INDEX, SCRIPT = "inputs.json", "run.sh"
_BY = "zoo inputs"
_OURS = (INDEX, SCRIPT, "inputs", "expected")


def _refuse(manifest: LlmManifest, output: Path) -> None:
    if not manifest.targets:
        raise Refused(
            "The bundle has no binaries for qnn-net-run. Export it again without --skip-compile, "
            "and with genie among any --runtime."
        )
    if output.is_file():
        raise Refused(f"{output} is in the way. Move it, or choose another --output.")
    written = {}
    with suppress(OSError, Refused):
        index = read_json_object(output / INDEX)
        written = {INDEX: sha256(output / INDEX), **index.get("files", {})} if index.get("written_by") == _BY else {}
    for name, found in _hashes(output).items():
        if written.get(name) != found:
            raise Refused(
                f"{output / name} is in the way: zoo did not write it so. Move it, or choose another --output."
            )


def _hashes(folder: Path) -> dict[str, str]:
    """Hashes all that a new run would replace."""
    paths = [path for name in _OURS for path in (folder / name, *sorted((folder / name).rglob("*")))]
    return {
        path.relative_to(folder).as_posix(): "a link" if path.is_symlink() else sha256(path)
        for path in paths
        if path.is_symlink() or path.is_file()
    }


def _record(bundle: Bundle[LlmManifest], backend: Backend, tokens: list[int]) -> tuple[Recording, int]:
    """The prompt and one more token, which is returned: for each model, in each context that holds them."""
    manifest, recording, following = bundle.manifest, Recording(backend), None
    engine = GraphEngine(bundle, recording)
    for model, context in product(manifest.models, contexts_of(manifest.sizes)):
        if len(tokens) > context:
            continue
        sizes, kv = [size for size in usual_sizes(manifest) if size.context == context], KvCache()
        has_state = model.dimensions.state is not None
        logits = engine.logits(model, Feed(tokens), schedule(sizes, 0, len(tokens), has_state=has_state), kv, -1)
        following = int(logits.argmax()) if following is None else following
        checking = [[Size(manifest.speculation.verify_batch, context)]] if manifest.speculation else []
        for taking in [sizes, *checking] if len(tokens) < context else []:
            engine.logits(model, Feed([*tokens, following]), schedule(taking, len(tokens), len(tokens) + 1), kv)
    assert following is not None
    return recording, following


def write_inputs(model: Model, soc: str | None, prompt: str, raw: bool, output: Path) -> dict[str, Any]:
    _refuse(manifest := model.manifest, output)
    if model.graphs is None:
        raise Refused(f"--backend {model.backend.name} runs whole models, not single graphs. Use --backend htp.")
    chip, tokens = chosen_chip(manifest, soc), model.generate(prompt, raw=raw).prompt_tokens
    target = next(target for target in manifest.targets if target.name == chip.name)
    recording, following = _record(model.bundle, model.graphs.backend, tokens)

    output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".writing-", dir=output) as scratch:
        folder, runs = Path(scratch), []
        for graph in dict.fromkeys(graph for graph, _, _ in recording.calls):
            calls = [(inputs, outputs) for called, inputs, outputs in recording.calls if called == graph]
            inputs, expected = f"inputs/{graph.name}", f"expected/{graph.name}"
            binary = net_run.binary_of(target, graph)
            net_run.write_inputs(folder / inputs, inputs, [given for given, _ in calls])
            for number, (_, results) in enumerate(calls):
                net_run.write_arrays(folder / expected / f"Result_{number}", results)
            flags = net_run.arguments(binary, PurePosixPath(binary.file).name, graph, inputs, f"outputs/{graph.name}")
            run = {"graph": graph.name, "binary": binary.file, "calls": len(calls), "expected": expected}
            runs.append(run | {"command": shlex.join(["qnn-net-run", *flags])})
        index = {"written_by": _BY, "soc": chip.name, "prompt_tokens": tokens, "next_token": following}
        index |= {"expected_from": recording.ran_on, "runs": runs}
        heading = f"#!/bin/sh\n# Run it in this folder, with the .bin files of the bundle's {chip.name}/ beside it.\n"
        (folder / SCRIPT).write_bytes((heading + "set -e\n" + "".join(f"{run['command']}\n" for run in runs)).encode())
        (folder / SCRIPT).chmod(0o755)
        (folder / INDEX).write_text(json.dumps(index | {"files": _hashes(folder)}, indent=2))
        for name in _OURS:
            shutil.rmtree(output / name, ignore_errors=True)
            (folder / name).replace(output / name)
    return index
