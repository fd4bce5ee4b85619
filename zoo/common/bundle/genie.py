"""The config files of Qualcomm's Genie runtime, from the checkpoint and the chip table."""

import json
from collections.abc import Sequence
from typing import Any

from zoo.common.decoder.rope import uses_long_factors
from zoo.common.recipe import Dimensions
from zoo.common.recipe.chips import Chip
from zoo.common.text import tokenizer as tokenizer_files
from zoo.common.text.tokenizer import Tokenizer

GENIE_CONFIG, BACKEND_CONFIG = "genie_config.json", "htp_backend_ext_config.json"
TOKENIZER = tokenizer_files.FILES[0]
FILES = (GENIE_CONFIG, BACKEND_CONFIG, *tokenizer_files.FILES)


def genie_files(
    dims: Dimensions, context_length: int, tokenizer: Tokenizer, chip: Chip, binaries: Sequence[str], shared: bool
) -> dict[str, bytes]:
    """All that goes beside the binaries in a chip's folder."""
    # Genie puts its bos-token before every prompt, and a chat template writes its own.
    opening = [] if tokenizer.has_template else tokenizer.opening
    context = {
        "size": context_length,
        "n-vocab": dims.vocab,
        "bos-token": opening[0] if opening else -1,
        "eos-token": tokenizer.stop_tokens or -1,
        "pad-token": next(iter(tokenizer.stop_tokens), 0),
    }
    htp = {
        "use-mmap": not chip.windows,
        "spill-fill-bufsize": 0,
        "mmap-budget": 0,
        "poll": True,
        "cpu-mask": "0xe0",
        "kv-dim": dims.head_dim,
        "allow-async-init": False,
    }
    model = {
        "type": "binary",
        "binary": _versioned({"ctx-bins": list(binaries)}),
        "positional-encoding": _positional_encoding(dims, context_length),
    }
    backend = {"type": "QnnHtp", "QnnHtp": _versioned(htp), "extensions": BACKEND_CONFIG}
    dialog = {
        "type": "basic",
        "context": _versioned(context),
        "sampler": _versioned({"seed": 42, "temp": 0.0, "top-k": 40, "top-p": 0.95}),  # greedy, as `zoo run` is
        "tokenizer": _versioned({"path": TOKENIZER}),
        "engine": _versioned({"n-threads": 3, "backend": _versioned(backend), "model": _versioned(model)}),
    }
    core = {"core_id": 0, "perf_profile": "burst", "rpc_control_latency": 100}
    extensions = {
        "devices": [{"soc_model": chip.soc_model, "dsp_arch": chip.arch, "cores": [core]}],
        "memory": {"mem_type": "shared_buffer"},
        "context": {"weight_sharing_enabled": shared},
    }
    configs = {GENIE_CONFIG: {"dialog": _versioned(dialog)}, BACKEND_CONFIG: extensions}
    files = {name: json.dumps(config, indent=2).encode() for name, config in configs.items()}
    return files | tokenizer.files | {TOKENIZER: _keeping_spaces(tokenizer.files[TOKENIZER])}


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


def _positional_encoding(dims: Dimensions, context_length: int) -> dict[str, Any]:
    rope = dims.rope
    encoding: dict[str, Any] = {"type": "rope", "rope-dim": dims.head_dim // 2, "rope-theta": rope.theta}
    scaling: dict[str, Any] = {"rope-type": rope.kind, "factor": rope.factor}
    if rope.original_context:
        scaling["original-max-position-embeddings"] = rope.original_context
    if rope.kind == "llama3":
        scaling |= {"low-freq-factor": rope.low_freq_factor, "high-freq-factor": rope.high_freq_factor}
    if rope.kind == "longrope":
        # The same table twice, so that Genie uses the one that was calibrated whatever its own rule for choosing.
        factors = rope.long_factors if uses_long_factors(rope, context_length) else rope.short_factors
        scaling |= {"short-factor": factors, "long-factor": factors}
    return encoding if rope.kind == "default" else encoding | {"rope-scaling": scaling}
