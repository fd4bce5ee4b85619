"""PowerServe, which has graphs of its own with floats at their ports, and a model folder. All is from its source."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import PurePosixPath
from typing import Any

from zoo.common.graph.ops import Port
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.runtime import BundleSpec, Content, Folder, differing_keys, json_bytes, unlisted, unusual_layers
from zoo.common.llm.runtimes.genie.metadata import model_id
from zoo.common.llm.runtimes.powerserve import gguf_files
from zoo.common.recipe.schema import Dimensions, Rope, Size, contexts_of
from zoo.common.text.corpus import TEMPLATE_DATE
from zoo.common.text.message import Message

NAME = "powerserve"  # also of the folder that it has inside a chip's
MODEL, QNN_CONFIG = f"{NAME}/model.json", f"{NAME}/qnn/config.json"
VOCAB, WEIGHTS = f"{NAME}/vocab.gguf", f"{NAME}/ggml/weights.gguf"
BINARIES, HPARAMS = f"{NAME}/qnn", f"{NAME}/hparams.json"
MASK_VALUE = -1.0  # each layer deepens the mask for itself
_KV_PATH = "kv/layer_{layer_id}_{kv_type}_{head_id}.raw"
_FORMAT = 20241202
_ROPE_TYPES = {"llama": 0, "qwen2": 2}  # only its CPU backend reads these
_DECIDED = {MODEL: ("model_arch", "llm_config"), QNN_CONFIG: ("model_parameters", "graphs", "embeddings")}


def cache_size(sizes: Sequence[Size]) -> int:
    """Returns how many tokens PowerServe holds, since all its graphs share one cache."""
    return max(sizes).context - max(sizes).batch


def float_signature(dims: Dimensions, chunk: Chunk, size: Size, sizes: Sequence[Size]) -> tuple[list[Port], list[Port]]:
    """A cache has a port for each head. The head of the model is always a chunk of its own."""
    batch, width, heads, cache = size.batch, dims.head_dim, range(dims.kv_heads), cache_size(sizes)
    x = Port("x", (batch, dims.hidden), "float32", None, "hidden")
    if chunk.head:
        return [x], [Port("logits", (batch, dims.vocab), "float32", None, "logits")]
    inputs = [
        x,
        Port("attn_bias", (batch, size.context), "float16", None, "mask"),
        Port("rope_embed_cos", (batch, width // 2), "float32", None, "cos"),
        Port("rope_embed_sin", (batch, width // 2), "float32", None, "sin"),
    ]
    outputs = [Port("out", x.shape, "float32", None, "hidden")]
    for layer, head in product(chunk.layers, heads):
        inputs += [
            Port(f"layer_{layer}_key_t_cache_{head}", (width, cache), "float16", None, "keys", layer),
            Port(f"layer_{layer}_value_cache_{head}", (cache, width), "float16", None, "values", layer),
        ]
        outputs += [
            Port(f"layer_{layer}_key_{head}", (batch, width), "float16", None, "keys", layer),
            Port(f"layer_{layer}_value_{head}", (batch, width), "float16", None, "values", layer),
        ]
    return inputs, outputs


def refusals(spec: BundleSpec) -> Iterator[str]:
    if has := unusual_layers(spec.dims):
        yield f"This model has {has}, and zoo has not seen PowerServe run them. Leave powerserve out of --runtime."
        return
    dims, otherwise = spec.dims, "or leave powerserve out of --runtime."
    if {dims.layer(index).rope for index in range(dims.layers)} != {Rope(dims.rope.theta)}:
        has = f"{dims.rope.kind} scaling" if dims.rope.kind != "default" else "layers or channels that differ in it"
        yield (
            f"PowerServe computes only plain RoPE, and this model has {has}, so it would answer wrongly. "
            "Leave powerserve out of --runtime."
        )
    if len(contexts_of(spec.sizes)) > 1:
        yield f"PowerServe has one context length. Give one --context-length, {otherwise}"
    elif not cache_size(spec.sizes):
        yield f"PowerServe has no cache beside a batch as long as the context. Give smaller --batch-sizes, {otherwise}"
    if spec.speculation == "lookahead":
        yield "PowerServe has no lookahead. Leave out --lookahead, or powerserve from --runtime."
    elif spec.speculation:
        yield (
            "PowerServe takes a draft as a model of its own. Leave out --draft, export each with "
            "--batch-sizes 128,12,1, and join them as the README of a chip's folder says."
        )
    if spec.toolchain != "local":
        yield f"PowerServe's graphs are compiled only with --toolchain local. Use that, {otherwise}"
    if len(spec.sizes) > 1 and not spec.weight_sharing:
        yield f"PowerServe needs a chunk's graphs in one binary. Leave out --no-weight-sharing, {otherwise}"
    for chip in spec.chips:
        if not chip.fp16 or (len(spec.sizes) > 1 and not chip.weight_sharing):
            lacks = "cannot share weights" if chip.fp16 else "has no fp16"
            yield f"{chip.name} {lacks}, which PowerServe needs. Choose another --soc, {otherwise}"


def notes(spec: BundleSpec) -> Iterator[str]:
    yield (
        f"PowerServe holds {cache_size(spec.sizes)} tokens: the context less the largest batch. "
        "It does not run on x86, so zoo's own loop judges its graphs."
    )


def _kv_files(dims: Dimensions) -> list[str]:
    """For the cache of a system prompt. There is none, but it opens them all the same."""
    places = product(range(dims.layers), ("key", "value"), range(dims.kv_heads))
    return [f"{BINARIES}/{_KV_PATH.format(layer_id=at, kv_type=kind, head_id=head)}" for at, kind, head in places]


def file_names(spec: BundleSpec, _chunks: int) -> list[str]:
    return [MODEL, QNN_CONFIG, HPARAMS, VOCAB, WEIGHTS, *_kv_files(spec.dims)]


def _architecture(dims: Dimensions) -> str:
    """Names the model's architecture. On the NPU PowerServe only looks tokens up, in one way for both."""
    return "qwen2" if dims.family == "qwen2" else "llama"


def _configs(folder: Folder) -> dict[str, bytes]:
    manifest, dims, part = folder.manifest, folder.manifest.dimensions, folder.manifest.part_for(NAME)
    assert part
    binaries = {
        name: {"graph_name": inner, "model_path": PurePosixPath(binary.file).name}
        for binary in folder.manifest.folders[f"{folder.chip}/{NAME}"].binaries
        for name, inner in binary.graphs.items()
    }
    layers: list[dict[str, Any]] = []
    heads: list[dict[str, Any]] = []
    for chunk, graph in ((one, graph) for one in part.chunks for graph in one.graphs):
        ends = {"batch_size": graph.batch_size, "x_name": graph.inputs[0].name, "out_name": graph.outputs[0].name}
        extent = {"type": "transformers", "start_layer_id": chunk.layers[0], "end_layer_id": chunk.layers[1]}
        cache = {"cache_size": cache_size(manifest.sizes), "context_size": manifest.context_length}
        if chunk.head:
            heads.append(binaries[graph.name] | ends)
        else:
            layers.append(binaries[graph.name] | ends | extent | cache | {"kv_size": 0, "kv_path_format": _KV_PATH})
    qnn = {"model_parameters": {"attention_mask_value": MASK_VALUE}, "qnn_parameters": {"n_hvx_threads": 4}}
    rope = {
        "rope_dim": dims.head_dim,
        "n_rope_ctx_orig": dims.max_positions,
        "rope_freq_base": float(dims.rope.theta),
        "rope_freq_scale": 1.0,
        "rope_attn_factor": 1.0,
        "rope_type": _ROPE_TYPES[_architecture(dims)],
    }
    sizes = {
        "embed_dim": dims.hidden,
        "ffn_dim": dims.ffn,
        "n_layers": dims.layers,
        "n_attn_heads": dims.heads,
        "n_attn_kv_heads": dims.kv_heads,
        "n_ctx": manifest.context_length,
        "vocab_size": dims.vocab,
        "kv_dim": dims.kv_heads * dims.head_dim,
        "head_size": dims.head_dim,
        "norm_eps": dims.eps,
        "rope_config": rope,
    }
    model = {"version": _FORMAT, "model_arch": _architecture(dims), "model_id": model_id(manifest), "llm_config": sizes}
    return {MODEL: json_bytes(model), QNN_CONFIG: json_bytes(qnn | {"graphs": layers, "embeddings": heads})}


def _hyperparameters(folder: Folder) -> bytes:
    """In place of the greedy ones that `powerserve create` writes. A temperature or a top_k of 0 would abort it."""
    settings, manifest = folder.tokenizer.sampling, folder.manifest
    sampler = {
        "seed": 42,
        "temperature": settings.temperature or 1.0,
        "top_k": (settings.top_k or manifest.dimensions.vocab) if settings.temperature else 1,
        "top_p": settings.top_p,
        "penalty_repeat": settings.repetition_penalty,
        "penalty_last_n": manifest.context_length,
        "penalize_nl": True,
    }
    return json_bytes({"n_threads": 4, "batch_size": max(manifest.batch_sizes), "sampler": sampler})


def files(folder: Folder) -> dict[str, Content]:
    dims = folder.manifest.dimensions
    return {
        **_configs(folder),
        HPARAMS: _hyperparameters(folder),
        VOCAB: partial(gguf_files.write_vocabulary, _architecture(dims), folder.tokenizer, dims.vocab),
        WEIGHTS: partial(gguf_files.write_embedding, _architecture(dims), folder.bundle),
        **dict.fromkeys(_kv_files(dims), b""),
    }


def usage(folder: Folder) -> str:
    name, tokenizer = model_id(folder.manifest), folder.tokenizer
    prompt = tokenizer.chat_prompt([Message("user", "Hello")], reply=True, now=TEMPLATE_DATE).text
    for token in tokenizer.opening:  # which it adds itself
        prompt = prompt.removeprefix(tokenizer.backend.id_to_token(token) or "")
    return f"""\
## PowerServe

PowerServe itself has not run this folder. The names, types and shapes follow its source. Its graphs are judged in zoo's
own loop, and on Qualcomm's emulator with `zoo validate --backend powerserve`.
It holds {cache_size(folder.manifest.sizes)} tokens.

`{NAME}/` is the whole model folder. PowerServe knows a model by its folder's name, so the first command
gives it one of its own. THIS_FOLDER must be a full path.
In PowerServe's checkout, built for Android, with `QNN_SDK_ROOT` set:

```sh
mkdir -p linked && ln -sfn THIS_FOLDER/{NAME} linked/{name}
./powerserve create -m linked/{name} --exe-path ./build/out -o work
cp work/{name}/hparams.json prompt.txt work/
adb push work /data/local/tmp/
adb shell 'cd /data/local/tmp && LD_LIBRARY_PATH=/system/lib64:/vendor/lib64 \\
    work/bin/powerserve-run --work-folder work --prompt-file work/prompt.txt'
```

For a draft, run the first command of its README too, and add `-d linked/ITS_NAME` to the second.

`prompt.txt` must be in the model's own format. As a JSON string, that is:

    {json.dumps(prompt, ensure_ascii=False)}

Send such text to its server's `/v1/completions` too. `/v1/chat/completions` does not run the model's chat template,
but a format of its own that it guesses from words in it.

`hparams.json` holds the sampling settings. PowerServe reads the repetition penalty, but applies it to no reply.
It has no weights for the CPU, so `--no-qnn` does not work.
"""


def contradictions(folder: Folder) -> Iterator[str]:
    for name, wanted in _configs(folder).items():
        yield from differing_keys(folder, name, wanted, _DECIDED[name])
    yield from unlisted(folder, (name for name in files(folder) if name != HPARAMS))  # it runs without
