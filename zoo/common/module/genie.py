"""The files with which Genie runs a text embedder."""

import json
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

from tokenizers import Tokenizer

from zoo.common.bundle.reading import Bundle
from zoo.common.module.manifest import TOKENIZER, ModuleManifest, TextInput
from zoo.common.recipe.chips import Chip, find_chip

CONFIG, BACKEND_CONFIG, GENIE_TOKENIZER = "genie_config.json", "htp_backend_ext_config.json", "tokenizer.json"


def file_names(chips: Sequence[Chip]) -> list[str]:
    return [f"{chip.name}/{name}" for chip in chips for name in (CONFIG, BACKEND_CONFIG, GENIE_TOKENIZER)]


def suits(kind: str, precision: str, takes_text: bool) -> bool:
    """Genie writes a mask of 16-bit codes."""
    return kind == "embedder" and precision != "fp16" and takes_text


def files(bundle: Bundle[ModuleManifest]) -> dict[str, bytes]:
    manifest, steps, made = bundle.manifest, bundle.manifest.processing.input, {}
    if not isinstance(steps, TextInput) or not suits(manifest.kind, manifest.options["precision"], True):
        return {}
    graph, tokenizer = manifest.chunks[0].graphs[-1], bundle.file(TOKENIZER).read_bytes()
    # Genie adds no [CLS] or [SEP] unless they are in its template.
    marked = Tokenizer.from_buffer(tokenizer).encode("a")
    own = [at for at, special in enumerate(marked.special_tokens_mask) if not special]
    around = ["".join(marked.tokens[: own[0]]) + steps.prefix, "".join(marked.tokens[own[-1] + 1 :])]
    for target in manifest.targets:
        binary = next(binary for binary in target.binaries if graph.name in binary.graphs)
        htp = {"use-mmap": not find_chip(target.name).windows, "spill-fill-bufsize": 0, "allow-async-init": False}
        htp |= {"pooled-output": True, "disable-kv-cache": True}
        sizes = {"ctx-size": graph.context_length, "embed-size": graph.outputs[0].shape[-1]}
        embedding = _versioned(
            context=_versioned(**sizes, **{"n-vocab": steps.vocab, "pad-token": steps.pad_token}),
            prompt=_versioned(**{"prompt-template": around}),
            tokenizer=_versioned(path=GENIE_TOKENIZER),
            **{"truncate-input": False},
            engine=_versioned(
                backend=_versioned(type="QnnHtp", QnnHtp=_versioned(**htp), extensions=BACKEND_CONFIG),
                model=_versioned(type="binary", binary=_versioned(**{"ctx-bins": [PurePosixPath(binary.file).name]})),
            ),
        )
        extensions = {
            "devices": [{"soc_model": target.soc_model, "dsp_arch": target.arch}],
            "memory": {"mem_type": "shared_buffer"},
            "context": {"weight_sharing_enabled": target.weight_sharing},
        }
        for name, content in ((CONFIG, {"embedding": embedding}), (BACKEND_CONFIG, extensions)):
            made[f"{target.name}/{name}"] = json.dumps(content, indent=2).encode()
        made[f"{target.name}/{GENIE_TOKENIZER}"] = tokenizer
    return made


def _versioned(**section: Any) -> dict[str, Any]:
    return {"version": 1, **section}
