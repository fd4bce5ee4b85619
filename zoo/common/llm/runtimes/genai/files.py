"""Microsoft's onnxruntime-genai. It runs the binaries as they are, between the small stages of `genai_stages`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import GraphEntry
from zoo.common.llm.manifest import TABLE, LlmManifest
from zoo.common.llm.model.signature import graph_name, size_name
from zoo.common.llm.runtime import BundleSpec, Folder, differing_keys, json_bytes, listing, unlisted, unusual_layers
from zoo.common.llm.runtimes.genai.tokenizer import files_for_genai, refuse_unreadable
from zoo.common.llm.runtimes.genie.files import tokenizer_contradictions
from zoo.common.recipe.schema import Dimensions, Size, contexts_of
from zoo.common.text.sampling import SamplingSettings
from zoo.common.text.tokenizer import FILES, Tokenizer

CONFIG, OLDEST = "genai_config.json", "0.17.1"
SCORES = "scores"
_QNN = {"provider_options": [{"qnn": {"backend_type": "htp", "htp_performance_mode": "burst"}}]}
_DECIDED = [
    *(f"model.{key}" for key in ("type", "context_length", "vocab_size", "eos_token_id", "pad_token_id")),
    *(f"model.decoder.{key}" for key in ("head_size", "num_key_value_heads", "num_hidden_layers")),
    *(f"model.decoder.{key}" for key in ("inputs", "outputs", "sliding_window")),
    "search.past_present_share_buffer",
    "search.max_length",
]
_OF_A_STAGE = ("filename", "inputs", "outputs", "run_on_prompt", "run_on_token_gen", "output_names_forwarder")

Binaries = Mapping[str, tuple[str, str]]  # by graph: its binary's file, and its name inside that


def used_sizes(sizes: Sequence[Size]) -> tuple[Size, Size]:
    """Returns the two sizes that the runtime uses: for a prompt, and for a token."""
    return max(sizes), Size(1, max(sizes).context)


def max_length(sizes: Sequence[Size]) -> int:
    """Whole batches. The runtime pads a prompt to those after it has checked its length, and would overrun."""
    prompt = max(sizes)
    return prompt.context - prompt.context % prompt.batch


def size_refusal(sizes: Sequence[Size]) -> str | None:
    prompt, token = used_sizes(sizes)
    if token not in sizes or not 1 < prompt.batch < prompt.context:
        return (
            "onnxruntime-genai needs batch size 1, and a larger one that is less than the context. "
            "Export with --batch-sizes such as 128,1."
        )
    return None


def refusals(spec: BundleSpec) -> Iterator[str]:
    if has := unusual_layers(spec.dims):
        yield f"This model has {has}, and zoo has not seen onnxruntime-genai run them. Leave genai out of --runtime."
        return
    yield from filter(None, [size_refusal(spec.sizes)])
    if spec.speculation:
        yield (
            f"onnxruntime-genai cannot run a {spec.speculation} beside these graphs. "
            f"Leave out --{spec.speculation}, or genai from --runtime."
        )


def notes(spec: BundleSpec) -> Iterator[str]:
    prompt = max(spec.sizes)
    if len(spec.sizes) > 2:
        shorter = ", and so gains nothing from a shorter context" if len(contexts_of(spec.sizes)) > 1 else ""
        yield f"onnxruntime-genai runs only batch sizes {prompt.batch} and 1 at context {prompt.context}{shorter}."
    if (length := max_length(spec.sizes)) < prompt.context:
        yield f"onnxruntime-genai reads whole batches of {prompt.batch}, so it holds {length} tokens."


def padding_token(tokenizer: Tokenizer, dims: Dimensions) -> int:
    """One that no prompt holds, since at the end of a batch it is taken for padding, and dropped."""
    template, meant = tokenizer.settings["chat_template"] or "", {*tokenizer.stop_tokens, *tokenizer.opening}
    named = [token for name, token in tokenizer.settings.items() if name.endswith("_token") and name in template]
    spare = [index for token, index in tokenizer.controls.items() if token not in template and token not in named]
    nameless = [index for index in [dims.vocab - 1] if tokenizer.backend.id_to_token(index) is None]
    never_in_utf8 = [tokenizer.backend.token_to_id("<0xFF>" if tokenizer.has_byte_tokens else "\xff")]
    for token in (*sorted(spare, reverse=True), *nameless, *never_in_utf8):
        if token is not None and token < dims.vocab and token not in meant:
            return int(token)
    raise Refused(
        "onnxruntime-genai pads prompts with a token that no prompt may hold, and this tokenizer has none to spare. "
        "Add a special token to it, or leave genai out of --runtime."
    )


def check_tokenizer(tokenizer: Tokenizer, dims: Dimensions) -> None:
    refuse_unreadable(tokenizer)
    padding_token(tokenizer, dims)


def stage_file(name: str) -> str:
    return f"genai_{name}.onnx"


def _positions_name(size: Size) -> str:
    return f"{size_name(size)}_positions"


def file_names(spec: BundleSpec, chunks: int) -> list[str]:
    used = used_sizes(spec.sizes)
    sizes = spec.sizes if spec.weight_sharing else used
    graphs = [graph_name(size, number, chunks) for size in sizes for number in range(1, chunks + 1)]
    return [CONFIG, *FILES, *map(stage_file, [*map(_positions_name, used), *graphs, SCORES])]


def genai_files(manifest: LlmManifest, tokenizer: Tokenizer, binaries: Binaries) -> dict[str, bytes]:
    """Makes all that goes beside the binaries in a chip's folder, apart from a table."""
    from zoo.common.llm.runtimes.genai import stages  # ONNX is slow to load, and planning does not need it

    dims, pad = manifest.dimensions, padding_token(tokenizer, manifest.dimensions)
    files: dict[str, bytes] = {}
    pipeline: dict[str, Any] = {}

    def add(name: str, stage: stages.Stage, **settings: Any) -> None:
        files[stage_file(name)] = stage.model
        pipeline[name] = {"filename": stage_file(name), "inputs": stage.inputs, "outputs": stage.outputs, **settings}

    prompt, token = used_sizes(manifest.sizes)
    for size in (prompt, token):
        when = {"run_on_prompt": size == prompt, "run_on_token_gen": size == token}
        add(_positions_name(size), stages.positions(manifest, size, pad), **when, output_names_forwarder=stages.CARRIED)
        for graph in (chunk.graph(size) for chunk in manifest.chunks):
            add(graph.name, stages.around_binary(graph, dims, *binaries[graph.name]), **when, session_options=_QNN)
    add(SCORES, stages.scores(manifest.chunks[-1].graphs[0].outputs[0], SCORES), is_lm_head=True)
    # ONNX Runtime keeps a graph that no session has taken for the life of the process, and then fails a second load.
    for graph in _idle_graphs(manifest, binaries):
        never = {"run_on_prompt": False, "run_on_token_gen": False}
        add(graph.name, stages.bare(graph, *binaries[graph.name]), **never, session_options=_QNN)
    decoder = {
        "session_options": {"provider_options": []},
        "head_size": dims.head_dim,
        "hidden_size": dims.hidden,
        "num_attention_heads": dims.heads,
        "num_key_value_heads": dims.kv_heads,
        "num_hidden_layers": dims.layers,
        "inputs": {
            "input_ids": "input_ids",
            "attention_mask": "unused_mask",  # with the graphs' own names, the runtime would make these two itself
            "position_ids": "unused_positions",
            "past_key_names": "keys_%d",
            "past_value_names": "values_%d",
        },
        "outputs": {"logits": SCORES, "present_key_names": "keys_%d_next", "present_value_names": "values_%d_next"},
        "sliding_window": {"window_size": prompt.batch, "alignment": "left", "slide_key_value_cache": False},
        "pipeline": [pipeline],
    }
    model = {
        "type": "decoder-pipeline",
        "context_length": manifest.context_length,
        "vocab_size": dims.vocab,
        "bos_token_id": next(iter(tokenizer.opening), pad),
        "eos_token_id": tokenizer.stop_tokens or [pad],
        "pad_token_id": pad,
        "decoder": decoder,
    }
    search = {"max_length": max_length(manifest.sizes), "past_present_share_buffer": True}
    search |= _sampler(tokenizer.sampling, dims)
    return files | {CONFIG: json_bytes({"model": model, "search": search})} | files_for_genai(tokenizer)


def _sampler(settings: SamplingSettings, dims: Dimensions) -> dict[str, Any]:
    """A top_k that is left out is 50, and one over the vocabulary is an error."""
    chosen = {"do_sample": settings.temperature > 0, "temperature": settings.temperature or 1.0}
    kept = {"top_k": settings.top_k if settings.top_k < dims.vocab else 0, "top_p": settings.top_p}
    return chosen | kept | {"repetition_penalty": settings.repetition_penalty}


def _idle_graphs(manifest: LlmManifest, binaries: Binaries) -> list[GraphEntry]:
    """Lists the graphs that come along in a binary, and are never run."""
    graphs, used = [graph for chunk in manifest.chunks for graph in chunk.graphs], used_sizes(manifest.sizes)
    loaded = {binaries[graph.name][0] for graph in graphs if graph.size in used}
    return [graph for graph in graphs if graph.size not in used and binaries.get(graph.name, ("",))[0] in loaded]


def _binaries(folder: Folder) -> dict[str, tuple[str, str]]:
    binaries = folder.manifest.folders[folder.chip].binaries
    return {name: (PurePosixPath(one.file).name, inner) for one in binaries for name, inner in one.graphs.items()}


def files(folder: Folder) -> dict[str, bytes]:
    return genai_files(folder.manifest, folder.tokenizer, _binaries(folder))


def usage(folder: Folder) -> str:
    manifest, binaries = folder.manifest, _binaries(folder)
    used = [binaries[chunk.graph(size).name][0] for size in used_sizes(manifest.sizes) for chunk in manifest.chunks]
    files = [*used, *([TABLE] if manifest.chunks[0].table else []), CONFIG, stage_file("*"), *FILES]
    batch, length = max(manifest.batch_sizes), max_length(manifest.sizes)
    pad = padding_token(folder.tokenizer, manifest.dimensions)
    prompting = "text = tokenizer.apply_chat_template(json.dumps([message]), add_generation_prompt=True)"
    if not folder.tokenizer.has_template:
        prompting = 'tokenizer.update_options(add_special_tokens="true")\ntext = message["content"]'
    return f"""\
## onnxruntime-genai

Copy {listing(files)}.
Run `pip install "onnxruntime-genai>={OLDEST}" onnxruntime-qnn`, and then in that folder:

```python
import json

import onnxruntime_genai as og
import onnxruntime_qnn

og.register_execution_provider_library("QNNExecutionProvider", onnxruntime_qnn.get_library_path())
model = og.Model(".")
tokenizer, generator = og.Tokenizer(model), og.Generator(model, og.GeneratorParams(model))
message = {{"role": "user", "content": "What is the capital of France?"}}
{prompting}
tokens = tokenizer.encode(text)
assert len(generator.get_sequence(0)) + -(-len(tokens) // {batch}) * {batch} <= {length}, "The context is full"
generator.append_tokens(tokens)
stream = tokenizer.create_stream()
while not generator.is_done():
    generator.generate_next_token()
    print(stream.decode(generator.get_next_tokens()[0]), end="", flush=True)
```

- Keep that check before every `append_tokens`. A prompt is padded to whole batches of {batch}, the padding
  counts against `max_length`, and the runtime corrupts its memory if that overruns.
- The padding shows in `get_sequence` as the token {pad}, which no prompt may hold.
- `rewind_to` does not work. Start a new generator instead.
- On a device, try `"enable_htp_shared_memory_allocator": "1"` beside each `backend_type` in `{CONFIG}`, which
  can save copying. It does not load on x86, so it has not been judged.
"""


def contradictions(folder: Folder) -> Iterator[str]:
    manifest, binaries = folder.manifest, _binaries(folder)
    # A bundle from before the idle stages has none, and runs all the same.
    idle = [graph.name for graph in _idle_graphs(manifest, binaries)]
    if not any(f"{folder.chip}/{stage_file(name)}" in manifest.files for name in idle):
        binaries = {name: place for name, place in binaries.items() if name not in idle}
    files = genai_files(manifest, folder.tokenizer, binaries)
    stages = [found[1] for name in files if (found := re.fullmatch(stage_file("(.+)"), name))]
    of_stages = (f"model.decoder.pipeline.0.{stage}.{key}" for stage in stages for key in _OF_A_STAGE)
    yield from differing_keys(folder, CONFIG, files[CONFIG], [*_DECIDED, *of_stages])
    yield from unlisted(folder, files)
    yield from tokenizer_contradictions(folder)
