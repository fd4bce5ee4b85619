"""A checkpoint that transformers' own classes read. No code of the checkpoint's is run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import filterfalse
from typing import TYPE_CHECKING, Any

import numpy as np

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.config import config_of
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint, read_headers, refuse_unless_finite
from zoo.common.checkpoint.tokenizer import transformers_tokenizer
from zoo.common.module.manifest import ModuleManifest
from zoo.common.module.tasks.task import shape_at
from zoo.common.recipe.schema import PortShapes, Size

if TYPE_CHECKING:
    import onnx_ir as ir

Config = Mapping[str, Any]
_UNREAD = re.compile(r"^pooler\.|\.(masked_spec_embed|mask_token)$")  # by an embedder, or outside training


def json_in(source: Source, name: str) -> dict[str, Any]:
    """Empty if the checkpoint has no such file."""
    source.fetch([name])
    return read_json_object(source.folder / name) if name in source.listing else {}


def architecture_of(source: Source) -> str:
    named = read_json_object(source.config_file).get("architectures")
    return str(named[0]) if isinstance(named, list) and named else ""


def skeleton(settings: Config, auto_class: str) -> Any:
    """The model with no weights, which tells its shapes and its size."""
    import torch
    import transformers

    if settings.get("model_type") not in transformers.CONFIG_MAPPING:
        raise Refused(
            f"transformers has no model of the type {settings.get('model_type')!r}, and zoo runs no code from a "
            "checkpoint. Export the model to ONNX yourself, and give zoo that file with --samples."
        )
    if settings.get("quantization_config"):
        raise Refused("The checkpoint is already quantized. Use its fp32, fp16 or bf16 weights.")
    config = config_of(settings, "config.json")
    try:
        with torch.device("meta"), quietly():
            return getattr(transformers, auto_class).from_config(config, attn_implementation="eager")
    except (ValueError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise Refused(f"transformers cannot build this {config.model_type} model: {cause:.200}") from error


def parameter_count(model: Any) -> int:
    return sum(tensor.numel() for tensor in model.parameters())


def weights_sha256(source: Source, cache: Cache) -> str:
    source.fetch(files := source.weight_files())
    for name in files:
        read_headers(source.folder / name)  # which explains a damaged file
    return fingerprint([source.config_file, *(source.folder / name for name in files)], cache)


def original(manifest: ModuleManifest, source: Source, cache: Cache) -> Source:
    if weights_sha256(source, cache) != manifest.source.weights_sha256:
        raise Refused(
            f"{source.folder} does not hold the config and weights that this bundle was exported from. "
            "Give those with --checkpoint, or export again."
        )
    return source


def pretrained(source: Source, auto_class: str = "AutoModel", by_head: bool = False) -> Any:
    """Loads a checkpoint in float32, with a class such as AutoModelForImageClassification."""
    import torch

    from zoo.common.module.networks.attention import BY_HEAD

    source.fetch(source.weight_files())
    bare = skeleton(read_json_object(source.config_file), auto_class)
    attention = BY_HEAD if by_head and bare._can_set_attn_implementation() else "eager"
    settings = {"dtype": torch.float32, "attn_implementation": attention, "ignore_mismatched_sizes": True}
    with quietly():
        model, report = type(bare).from_pretrained(
            source.folder, config=bare.config, output_loading_info=True, **settings
        )
    lacking = filterfalse(_UNREAD.search, report["missing_keys"])
    if faulty := sorted([*lacking, *(name for name, *_ in report["mismatched_keys"])]):
        raise Refused(
            f"{source.name} lacks the tensor {faulty[0]} as transformers' {type(bare).__name__} has it. Check that the "
            "config and the weights belong together, and that the model needs no code of its own."
        )
    for name, tensor in model.requires_grad_(False).named_parameters():
        if name in report["missing_keys"]:
            tensor.zero_()  # else it would be drawn anew at each load
        refuse_unless_finite(float(tensor.min()), float(tensor.max()), name, source.folder)
    return model.eval()


def tokenizer_file(source: Source, vocab: int) -> tuple[Any, bytes]:
    """transformers' tokenizer, and the file that does the same without cutting or padding a text."""
    loaded = transformers_tokenizer(source)
    if not (backend := getattr(loaded, "backend_tokenizer", None)):
        raise Refused(f"The tokenizer of {source.name} has no tokenizer.json, which a bundle needs. Copy one in.")
    if (count := max(backend.get_vocab().values()) + 1) > vocab:
        raise Refused(
            f"The tokenizer of {source.name} has {count} tokens, but the model has embeddings for {vocab}. "
            "Call resize_token_embeddings and save the model again."
        )
    backend.no_truncation()
    backend.no_padding()
    return loaded, backend.to_str().encode()


def traced(
    name: str, module: Any, shapes: PortShapes, inputs: Sequence[str], outputs: Sequence[str], size: Size
) -> "ir.Model":
    from zoo.common.module.graph.trace import trace

    types = {port: np.int32 if port.endswith("_ids") else np.float32 for port in inputs}
    return trace(name, module, {port: np.zeros(shape_at(shapes, port, size), types[port]) for port in inputs}, outputs)


@contextmanager
def quietly() -> Iterator[None]:
    from transformers.utils import logging

    level = logging.get_verbosity()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
