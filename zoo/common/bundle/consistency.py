"""What Genie needs of a language model's bundle. It reports some mistakes, and talks nonsense for the rest."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from zoo.common.bundle.genie import BACKEND_CONFIG, GENIE_CONFIG, TOKENIZER, genie_files
from zoo.common.bundle.llm import LlmManifest
from zoo.common.bundle.manifest import TOKENIZER_FOLDER, TargetEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.decoder.signature import COS, MASK, SIN, signature
from zoo.common.encoding import Encoding
from zoo.common.errors import Refused
from zoo.common.files import parse_json
from zoo.common.recipe.chips import Chip
from zoo.common.text.tokenizer import FILES

# With another value Genie does not start.
_NEEDED = {
    GENIE_CONFIG: (
        "dialog.context.size",
        "dialog.context.n-vocab",
        "dialog.tokenizer.path",
        "dialog.engine.backend.extensions",
        "dialog.engine.backend.QnnHtp.kv-dim",
        "dialog.engine.model.binary.ctx-bins",
    ),
    BACKEND_CONFIG: ("devices.0.soc_model", "devices.0.dsp_arch", "context.weight_sharing_enabled"),
}
# With another it answers wrongly. The rest, such as the sampler and the threads, is a matter of taste.
_MEANINGFUL = (
    "dialog.context.bos-token",
    "dialog.context.eos-token",
    "dialog.engine.backend.QnnHtp.pos-id-dim",
    "dialog.engine.backend.QnnHtp.rope-theta",
    "dialog.engine.model.positional-encoding",
)


def contradictions(bundle: Bundle[LlmManifest]) -> Iterator[str]:
    yield from dict.fromkeys(_graphs(bundle.manifest))
    if not any(bundle.fault(f"{TOKENIZER_FOLDER}/{name}") for name in FILES):
        for target in bundle.manifest.targets:
            yield from _configs(bundle, target, _NEEDED | {GENIE_CONFIG: _NEEDED[GENIE_CONFIG] + _MEANINGFUL})
            yield from _tokenizer(bundle, f"{target.name}/{TOKENIZER}")


def refuse_unloadable(bundle: Bundle[LlmManifest], chip: str) -> None:
    for target in (target for target in bundle.manifest.targets if target.name == chip):
        if problem := next(_configs(bundle, target, _NEEDED), None):
            raise Refused(f"{problem}. Undo that edit, or export with the --context-length and --soc that you want.")


def _tokenizer(bundle: Bundle[LlmManifest], file: str) -> Iterator[str]:
    """Its decoder may differ from the bundle's own."""
    own = json.loads(bundle.file(f"{TOKENIZER_FOLDER}/{TOKENIZER}").read_bytes())
    try:
        found = own if bundle.unreadable(file) else parse_json(bundle.edited(file).read_bytes())
        if found | {"decoder": own["decoder"]} != own:
            yield f"{file} is another tokenizer than the model's"
    except (ValueError, TypeError) as error:
        yield f"{file} is not valid JSON: {error}"


def _graphs(manifest: LlmManifest) -> Iterator[str]:
    encodings: dict[str, set[Encoding | None]] = defaultdict(set)
    for chunk in manifest.chunks:
        for graph in chunk.graphs:
            sizes = graph.batch_size, manifest.context_length, manifest.options["kv_bits"]
            for ports, tensors in zip(
                signature(manifest.dimensions, chunk.chunk, *sizes), (graph.inputs, graph.outputs), strict=True
            ):
                wanted, found = ({(t.name, t.shape, t.dtype) for t in side} for side in (ports, tensors))
                for name, shape, dtype in sorted(wanted - found):
                    yield f"{graph.name} lacks {name} as {dtype} {list(shape)}, so Genie would not connect it"
            for tensor in graph.inputs + graph.outputs:
                encodings[tensor.name.removesuffix("_in").removesuffix("_out").replace(SIN, COS)].add(tensor.encoding)
    for name, found_encodings in encodings.items():
        if len(found_encodings) > 1:
            yield (
                f"{name}{f' and {SIN}' * (name == COS)} must have one encoding everywhere, "
                f"and has {len(found_encodings)}"
            )
    if any(encoding is None or encoding.zero_point != 65535 for encoding in encodings[MASK]):
        yield f"{MASK} must have the zero point 65535, the code that Genie writes for 'attend'"


def _configs(bundle: Bundle[LlmManifest], target: TargetEntry, decided: Mapping[str, Sequence[str]]) -> Iterator[str]:
    manifest, chip = bundle.manifest, Chip(target.name, "", target.soc_model, int(target.arch[1:]))
    binaries = [PurePosixPath(binary.file).name for binary in target.binaries]
    wanted = genie_files(
        manifest.dimensions, manifest.context_length, bundle.tokenizer(), chip, binaries, target.weight_sharing
    )
    for name, keys in decided.items():
        file = f"{target.name}/{name}"
        if bundle.unreadable(file):
            continue
        try:
            config = parse_json(bundle.edited(file).read_bytes())
        except ValueError as error:
            yield f"{file} is not valid JSON: {error}"
            continue
        for key in keys:
            if (found := _at(config, key)) != (expected := _at(json.loads(wanted[name]), key)):
                yield f"{file} sets {key} to {json.dumps(found)}, and the graphs need {json.dumps(expected)}"


def _at(config: Any, key: str) -> Any:
    try:
        for part in key.split("."):
            config = config[int(part) if part.isdecimal() else part]
    except (LookupError, TypeError):
        return None
    return sorted(map(str, config)) if key.endswith("ctx-bins") and isinstance(config, list) else config
