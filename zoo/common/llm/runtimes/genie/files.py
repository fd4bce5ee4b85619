"""Qualcomm's Genie runtime: its config files, and what it needs of a bundle. It talks nonsense at most mistakes."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from zoo.common.base.encoding import Encoding
from zoo.common.base.errors import Refused
from zoo.common.base.files import parse_json
from zoo.common.bundle.manifest import TargetEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LAYER_TABLE, TABLE, DecoderChunk, DecoderPart, LlmManifest
from zoo.common.llm.model.mixers.attention import cache_width
from zoo.common.llm.model.weights import deepstack_layers, layer_table_bits
from zoo.common.llm.runtime import BundleSpec, Content, Folder, differing_keys, json_bytes, listing, unlisted
from zoo.common.llm.runtimes.genie import adapters
from zoo.common.llm.runtimes.genie.metadata import (
    METADATA,
    metadata,
    misleads_geniex,
    model_id,
    prompt_parts,
    why_not_chat_app,
    why_not_geniex,
)
from zoo.common.llm.runtimes.genie.pipeline import NODES, node_configs, pictures_usage, why_no_pipeline
from zoo.common.llm.runtimes.genie.rope import positional_encoding
from zoo.common.recipe.chips import CHIPS, Chip
from zoo.common.recipe.schema import Dimensions, Size, contexts_of
from zoo.common.text.sampling import SamplingSettings
from zoo.common.text.tokenizer import FILES, Tokenizer
from zoo.common.toolchains.qairt import OLDEST_GENIE, release

GENIE_CONFIG, BACKEND_CONFIG = "genie_config.json", "htp_backend_ext_config.json"
TOKENIZER = FILES[0]
NEARLY_GREEDY = 0.001  # as a temperature
LARGEST_PENALTY = 1.5  # the logits' encoding has that much more room than calibration needed
# Later ones than this, up to 2.51 at least, spoil the model's cache whenever they refuse a draft's token. So the
# config that speculates is written only beside binaries that such a Genie can load, and apps do not load it unasked.
SPD_CONFIG, LAST_SOUND_SPD = "genie_spd_config.json", (2, 47)

# With a longer n-gram, Genie 2.49 to 2.51 get a reply's second token wrong. It feeds the model the token 1000.
LADE_CONFIG, LADE_TOKEN = "genie_lade_config.json", 1000
LADE = {"update-mode": "ALWAYS_FWD_ONE", "window": 4, "ngram": 2, "gcap": 4}

_ENGINES = dict.fromkeys((GENIE_CONFIG, LADE_CONFIG), ("dialog.engine",)) | {
    SPD_CONFIG: ("dialog.engine.0", "dialog.engine.1")
}


def _keys(config: str, of_dialog: Sequence[str], of_engine: Sequence[str]) -> list[str]:
    engines = _ENGINES[config]
    return [*(f"dialog.{key}" for key in of_dialog), *(f"{engine}.{key}" for engine in engines for key in of_engine)]


# With another value Genie does not start.
_NEEDED = {
    config: _keys(
        config,
        ("context.size", "context.n-vocab", "tokenizer.path", "embedding.lut-path", "embedding.size"),
        ("backend.extensions", "backend.QnnHtp.kv-dim", "model.binary.ctx-bins"),
    )
    for config in _ENGINES
} | {BACKEND_CONFIG: ["devices.0.soc_model", "devices.0.dsp_arch", "context.weight_sharing_enabled"]}
# With another it answers wrongly. The rest, such as the sampler and the threads, is a matter of taste.
_MEANINGFUL = _NEEDED | {
    config: _NEEDED[config]
    + _keys(
        config,
        ("context.bos-token", "context.eos-token", "embedding", "perlayer-embedding", "lade"),
        (
            "role",
            "backend.QnnHtp.pos-id-dim",
            "backend.QnnHtp.rope-theta",
            "model.positional-encoding",
            "model.linear-attention",
            "model.binary.lora",
        ),
    )
    for config in _ENGINES
}
_PARTS = ("system_prefix", "system_suffix", "user_prefix", "user_suffix", "assistant_prefix")
_FOR_CHAT_APP = [f"genie.chat_template.{part}" for part in _PARTS]


def file_names(spec: BundleSpec, _chunks: int) -> list[str]:
    names = [GENIE_CONFIG, BACKEND_CONFIG, METADATA, *FILES]
    names += NODES.values() if spec.dims.tower and not why_no_pipeline(spec.dims) else ()
    names += adapters.file_names(spec.dims, spec.adapters)
    names += [LADE_CONFIG] if spec.speculation == "lookahead" else []
    return [*names, SPD_CONFIG] if spec.speculation == "draft" else names


def can_speculate(manifest: DecoderPart) -> bool:
    return len(manifest.models) > 1 and not manifest.chunks[0].table


def can_look_ahead(manifest: DecoderPart) -> bool:
    """Only where Genie was seen to give the right tokens. Its guesses are rows that a window would count."""
    dims, batch = manifest.dimensions, manifest.speculation.verify_batch if manifest.speculation else 0
    plain = not (manifest.chunks[0].table or dims.lora or (dims.shortest_window or math.inf) < manifest.context_length)
    return (
        manifest.looks_ahead
        and batch >= 8
        and dims.vocab > LADE_TOKEN
        and plain
        and len(contexts_of(manifest.sizes)) == 1
    )


def _suits_sound_spd(target: TargetEntry) -> bool:
    """No Genie loads the binaries of a later QAIRT than its own."""
    return target.qairt is not None and release(target.qairt)[:2] <= LAST_SOUND_SPD


def notes(spec: BundleSpec) -> Iterator[str]:
    if spec.dims.tower and (reason := why_no_pipeline(spec.dims)):
        yield f"Genie gets a config for text alone, and none for pictures: {reason}."
    if spec.speculation == "lookahead":
        yield f"Genie looks ahead only with {LADE_CONFIG}, where the model allows one. docs/replies.md has its limits."
    elif spec.speculation and spec.table:
        yield "Genie cannot speculate with an embedding table, so it runs the model without its draft."
    elif spec.speculation:
        yield (
            "Genie runs the model without its draft, since only Genie 2.47 speculates rightly. Binaries compiled with "
            f"QAIRT 2.47 or earlier, by --toolchain sdk or hub, also get {SPD_CONFIG}."
        )


def trap_of(dims: Dimensions) -> str:
    """What an app must not ask of Genie with this model. It would answer wrongly, and report success."""
    if dims.state:
        return " This model has a state, so never have Genie rewind or restore a dialog: reset it, and ask again."
    return (
        " Ask it with text, and never with a token query, which leaves the layers' own embeddings unfilled."
        if dims.layer_embedding
        else ""
    )


def refusals(spec: BundleSpec) -> Iterator[str]:
    return filter(None, [why_not_genie(spec.dims, spec.sizes)])


def why_not_genie(dims: Dimensions, sizes: Sequence[Size]) -> str | None:
    if deepstack_layers(dims):
        return "Genie would leave this model's deepstack inputs unfilled, even for text. For Genie, give --text-only."
    remedy = "For Genie, export with other --batch-sizes or another --context-length."
    if any(size.batch == size.context for size in sizes):
        return f"Genie leaves a prompt no room beside a batch as long as the context. {remedy}"
    # Such a cache has one shape going in and coming out, and Genie then lays it out wrongly for the next graph.
    if len(sizes) > 1 and (half := next((size for size in sizes if 2 * size.batch == size.context), None)):
        return f"Genie cannot run a batch size, {half.batch}, that is half of a context length. {remedy}"
    return None


def end_tokens(manifest: DecoderPart, stop_tokens: list[int]) -> list[int] | int:
    """-1 is none, but crashes a Genie that reads a table. An id that no token has does the same job."""
    return stop_tokens or (manifest.dimensions.vocab if manifest.chunks[0].table else -1)


def _own_files(folder: Folder) -> dict[str, bytes]:
    target = folder.manifest.folders[folder.chip]
    windows = any(chip.windows for chip in CHIPS if chip.name == target.name)
    chip = Chip(target.name, "", target.soc_model, int(target.arch[1:]), windows=windows)
    binaries = {graph: PurePosixPath(binary.file).name for binary in target.binaries for graph in binary.graphs}
    return genie_files(folder.manifest, folder.tokenizer, chip, binaries, target.weight_sharing)


def _metadata(folder: Folder) -> bytes:
    return json_bytes(metadata(folder.manifest, folder.tokenizer))


def _configs_of(folder: Folder) -> dict[str, bytes]:
    made = _own_files(folder) | {METADATA: _metadata(folder)}
    if not _suits_sound_spd(folder.manifest.folders[folder.chip]):
        made.pop(SPD_CONFIG, None)
    return made


def files(folder: Folder) -> dict[str, Content]:
    return {**_configs_of(folder), **adapters.files(folder.bundle)}


def usage(folder: Folder) -> str:
    manifest, target = folder.manifest, folder.manifest.folders[folder.chip]
    firsts = [model.chunks[0] for model in manifest.models]
    tables = [PurePosixPath(table).name for first in firsts for table in (first.table, first.layer_table) if table]
    names = [*(PurePosixPath(binary.file).name for binary in target.binaries), *tables, *_configs_of(folder)]
    names += [f"{adapters.FOLDER}/"] if manifest.adapters else []
    prompt = "in the chat format of `tokenizer_config.json`, if that has one."
    if parts := prompt_parts(folder.tokenizer):
        example = json.dumps(parts.opening() + parts.turn("Hello"), ensure_ascii=False)
        prompt = f"in the model's chat format. As a JSON string, that is:\n\n    {example}"
    chat_app = f"copy them to its `src/main/assets/models/llm/`. It reads the chat format from `{METADATA}`"
    if reason := why_not_chat_app(manifest, parts):
        chat_app = f"it cannot take this folder: {reason}"
    geniex = f"`geniex pull local/{model_id(manifest)} --local-path THIS_FOLDER`"
    if reason := why_not_geniex(manifest, target):
        geniex = f"it cannot take this folder: {reason}"
    speculating = f" Give `{SPD_CONFIG}`, which uses the draft, to no Genie after 2.47." if SPD_CONFIG in names else ""
    if LADE_CONFIG in names:
        speculating = f" `{LADE_CONFIG}` looks ahead, but ignores a limit on tokens and cannot be aborted."
    return f"""\
## Genie

Copy {listing(names)}.
Use Genie {OLDEST_GENIE} or later.{speculating}{trap_of(manifest.dimensions)}
With the SDK's libraries on the device's paths, run this in that folder:

```sh
genie-t2t-run -c {GENIE_CONFIG} --prompt_file prompt.txt
```

`prompt.txt` must be {prompt}

Two more programs read the same files. Neither has been tried with them.

- ChatApp: {chat_app}.
- GenieX: {geniex}.
{pictures_usage(manifest.dimensions)}{adapters.usage(manifest)}"""


def binaries_of(model: DecoderPart, binaries: Mapping[str, str]) -> list[str]:
    """`binaries` has each graph's."""
    graphs = {graph.name for chunk in model.chunks for graph in chunk.graphs}
    return list(dict.fromkeys(binary for graph, binary in binaries.items() if graph in graphs))


def genie_files(
    manifest: DecoderPart, tokenizer: Tokenizer, chip: Chip, binaries: Mapping[str, str], shared: bool
) -> dict[str, bytes]:
    """Makes all that goes beside the binaries in a chip's folder, apart from a table."""
    dims, context_length = manifest.dimensions, manifest.context_length
    # Genie puts its bos-token before every prompt, and a chat template writes its own.
    opening = [] if tokenizer.has_template else tokenizer.opening
    context = {
        "size": context_length,
        "n-vocab": dims.vocab,
        "bos-token": opening[0] if opening else -1,
        "eos-token": end_tokens(manifest, tokenizer.stop_tokens),
        "pad-token": next(iter(tokenizer.stop_tokens), 0),
    }
    engine, *drafting = (_engine(model, chip, binaries) for model in manifest.models)
    if isinstance(manifest, LlmManifest) and manifest.adapters:
        engine["model"]["binary"]["lora"] = adapters.section(manifest)
    dialog: dict[str, Any] = {
        "type": "basic",
        "context": _versioned(context),
        "sampler": genie_sampler(tokenizer.sampling, manifest),
        "tokenizer": _versioned({"path": TOKENIZER}),
        "engine": engine,
    }
    if manifest.chunks[0].table:
        first = manifest.chunks[0]
        dialog["embedding"] = _lookup_table(first, "hidden", TABLE, first.table_bits)
    if manifest.chunks[0].layer_table:
        dialog["perlayer-embedding"] = _lookup_table(first, "layer_embeddings", LAYER_TABLE, layer_table_bits(dims))
    core = {"core_id": 0, "perf_profile": "burst", "rpc_control_latency": 100}
    extensions = {
        "devices": [{"soc_model": chip.soc_model, "dsp_arch": chip.arch, "cores": [core]}],
        "memory": {"mem_type": "shared_buffer"},
        "context": {"weight_sharing_enabled": shared},
    }
    configs = {GENIE_CONFIG: {"dialog": _versioned(dialog)}, BACKEND_CONFIG: extensions}
    configs |= node_configs(dims, dialog, binaries)
    if manifest.speculation and can_speculate(manifest):
        speculating = {
            "type": "spd",
            "spd": spd_section(manifest.speculation.length),
            "sampler": genie_sampler(tokenizer.sampling, manifest, speculating=True),
            "engine": [drafting[0] | {"role": "draft"}, engine | {"role": "target"}],
        }
        configs[SPD_CONFIG] = {"dialog": _versioned(dialog | speculating)}
    if can_look_ahead(manifest):
        configs[LADE_CONFIG] = {"dialog": _versioned(dialog | {"type": "lade", "lade": _versioned(LADE)})}
    return {name: json_bytes(config) for name, config in configs.items()} | tokenizer_files(tokenizer)


def refuse_wrapping_penalty(settings: SamplingSettings) -> None:
    """Genie applies the penalty to the logits' 16-bit codes. One that leaves their range wraps to its other end."""
    if not 1 / LARGEST_PENALTY <= settings.repetition_penalty <= LARGEST_PENALTY:
        raise Refused(
            f"With a repetition penalty of {settings.repetition_penalty:g}, Genie writes nonsense. "
            f"Give a --repetition-penalty from {1 / LARGEST_PENALTY:.2f} to {LARGEST_PENALTY}."
        )


def spd_section(length: int) -> dict[str, Any]:
    return _versioned({"draft-len": length})


def genie_sampler(settings: SamplingSettings, manifest: DecoderPart, speculating: bool = False) -> dict[str, Any]:
    vocab = manifest.dimensions.vocab
    top_k = min(settings.top_k or vocab, vocab)
    sampler: dict[str, Any] = {"seed": 42, "temp": settings.temperature, "top-k": top_k, "top-p": settings.top_p}
    if speculating and not settings.temperature:
        sampler |= {"temp": 1.0, "top-k": 1}  # there, a temp of 0 aborts the process
    if settings.repetition_penalty != 1:
        if not settings.temperature or top_k == 1:  # with either, Genie would leave the penalty out
            sampler |= {"temp": NEARLY_GREEDY, "top-k": 2}
        penalty = {"penalize-last-n": manifest.context_length, "repetition-penalty": settings.repetition_penalty}
        sampler["token-penalty"] = _versioned(penalty)
    return _versioned(sampler)


def tokenizer_files(tokenizer: Tokenizer) -> dict[str, bytes]:
    return tokenizer.files | {TOKENIZER: _keeping_spaces(tokenizer.files[TOKENIZER])}


def _engine(model: DecoderPart, chip: Chip, binaries: Mapping[str, str]) -> dict[str, Any]:
    htp = {
        "use-mmap": not chip.windows,
        "spill-fill-bufsize": 0,
        "mmap-budget": 0,
        "poll": True,
        "cpu-mask": "0xe0",
        "kv-dim": cache_width(model.dimensions),
        "allow-async-init": False,
    }
    graphs: dict[str, Any] = {
        "type": "binary",
        "binary": _versioned({"ctx-bins": binaries_of(model, binaries)}),
        "positional-encoding": positional_encoding(model.dimensions, model.context_length),
    }
    if model.dimensions.state:  # without this, Genie gives every call a state of zeros
        graphs["linear-attention"] = True
    backend = {"type": "QnnHtp", "QnnHtp": _versioned(htp), "extensions": BACKEND_CONFIG}
    return _versioned({"n-threads": 3, "backend": _versioned(backend), "model": _versioned(graphs)})


def _lookup_table(first: DecoderChunk, role: str, file: str, bits: int) -> dict[str, Any]:
    inputs = first.graphs[0].inputs
    port, factor = next((port for port in inputs if port.role == role), inputs[0]), 1 << (16 - bits)
    encoding = port.encoding or Encoding(0, 0)  # verify names a missing one
    steps = {"scale": encoding.scale * factor, "offset": -encoding.zero_point // factor}
    codes = {"datatype": f"ufixed{bits}", "quant-param": steps}
    return _versioned({"type": "lut", "lut-path": file, "size": math.prod(port.shape[2:]), **codes})


def _keeping_spaces(tokenizer: bytes) -> bytes:
    """SentencePiece drops the space that starts a text. Genie decodes each token as a text, and would lose them all."""

    def mended(decoder: dict[str, Any]) -> dict[str, Any]:
        if decoder["type"] == "Sequence":
            return decoder | {"decoders": [mended(part) for part in decoder["decoders"] if part["type"] != "Strip"]}
        return decoder | {"prepend_scheme": "never"} if decoder["type"] == "Metaspace" else decoder

    content = json.loads(tokenizer)
    if not content["decoder"] or (decoder := mended(content["decoder"])) == content["decoder"]:
        return tokenizer
    return json.dumps(content | {"decoder": decoder}, ensure_ascii=False, separators=(",", ":")).encode()


def _versioned(section: dict[str, Any]) -> dict[str, Any]:
    return {"version": 1, **section}


def contradictions(folder: Folder) -> Iterator[str]:
    manifest = folder.manifest
    if reason := why_not_genie(manifest.dimensions, manifest.sizes):
        yield f"{folder.chip} has Genie's files, but {reason.removesuffix('.')}"
    yield from unlisted(folder, [GENIE_CONFIG, BACKEND_CONFIG, *FILES])
    if "runtimes" in manifest.options:  # a bundle from before that option has no metadata
        yield from unlisted(folder, files(folder))
    yield from _configs(folder, _MEANINGFUL)
    decided = _FOR_CHAT_APP if misleads_geniex(manifest) else ["model_files", *_FOR_CHAT_APP]
    yield from differing_keys(folder, METADATA, _metadata(folder), decided)
    yield from tokenizer_contradictions(folder)


def refuse_unloadable(bundle: Bundle[LlmManifest], chip: str) -> None:
    if chip in bundle.manifest.folders and (
        problem := next(_configs(Folder(bundle, chip, bundle.tokenizer()), _NEEDED), None)
    ):
        raise Refused(f"{problem}. Undo that edit, or export with the --context-length and --soc that you want.")


def tokenizer_contradictions(folder: Folder) -> Iterator[str]:
    """Checks that the chip's tokenizer is the bundle's. Only its decoder may differ."""
    bundle, file, own = folder.bundle, f"{folder.chip}/{TOKENIZER}", json.loads(folder.tokenizer.files[TOKENIZER])
    try:
        found = own if bundle.unreadable(file) else parse_json(bundle.edited(file).read_bytes())
        if found | {"decoder": own["decoder"]} != own:
            yield f"{file} is another tokenizer than the model's"
    except (ValueError, TypeError) as error:
        yield f"{file} is not valid JSON: {error}"


def _configs(folder: Folder, decided: Mapping[str, Sequence[str]]) -> Iterator[str]:
    wanted = _own_files(folder)
    for name in (name for name in decided if name in wanted):
        yield from differing_keys(folder, name, wanted[name], decided[name])
