"""Whatever tokenizer a checkpoint has, turned once into the two files that the runtime and Genie read."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.cache import Cache, work_key
from zoo.common.checkpoint.config import transformers_config
from zoo.common.checkpoint.source import VOCABULARY_FILES, Source
from zoo.common.errors import Refused
from zoo.common.files import read_json_object, sha256, write_atomically
from zoo.common.recipe import Dimensions
from zoo.common.text.tokenizer import FILES, Tokenizer


def open_tokenizer(source: Source, dims: Dimensions, cache: Cache) -> Tokenizer:
    names = source.tokenizer_files()
    if not {"tokenizer.json", *VOCABULARY_FILES} & set(names):
        raise Refused(f"{source.name} has no tokenizer. Copy in the base model's tokenizer.json or tokenizer.model.")
    source.fetch(names)
    key = work_key({name: sha256(source.folder / name) for name in [*names, "config.json"]})
    with cache.folder("tokenizers", key, source.name) as folder:
        if not all((folder / name).exists() for name in FILES):
            for name, content in zip(FILES, _convert(source, dims), strict=True):
                write_atomically(folder / name, content)
        return Tokenizer.read(folder)


def _load(source: Source) -> Any:
    from transformers import AutoTokenizer

    config = transformers_config(source.folder)
    # transformers gets a folder of the files that the cache's key covers and nothing else, with the JSON as we read it.
    with TemporaryDirectory(prefix="zoo-tokenizer-") as scratch:
        for name in source.tokenizer_files():
            if name.endswith(".json"):
                Path(scratch, name).write_text(json.dumps(read_json_object(source.folder / name)))
            else:
                shutil.copyfile(source.folder / name, Path(scratch, name))
        settings = Path(scratch, "tokenizer_config.json")
        if "tokenizer.model" in source.listing and not {"tokenizer.json", settings.name} & source.listing:
            # Models with a bare SentencePiece file were trained with BOS first, and transformers 5 would leave it out.
            settings.write_text(json.dumps({"tokenizer_class": "LlamaTokenizer", "add_bos_token": True}))
        try:
            return AutoTokenizer.from_pretrained(scratch, config=config, trust_remote_code=False, local_files_only=True)
        except Exception as error:  # the tokenizers library raises plain Exception
            raise Refused(
                f"The tokenizer of {source.name} is damaged, or needs code from the checkpoint, which is never run: "
                f"{str(error).strip():.300}. Copy in the base model's tokenizer.json."
            ) from error


def _convert(source: Source, dims: Dimensions) -> tuple[str, str]:
    loaded = _load(source)
    backend = loaded.backend_tokenizer
    # Training scripts often save these switched on, and they would cut or pad every prompt.
    backend.no_truncation()
    backend.no_padding()

    # transformers appends special tokens that the vocabulary lacks; the checkpoint never meant to use those.
    tokens = backend.get_vocab()
    outside = {token for token, index in tokens.items() if index >= dims.vocab} - set(loaded.all_special_tokens)
    if outside:
        raise Refused(
            f"The tokenizer of {source.name} has {max(tokens.values()) + 1} tokens, such as {min(outside)!r}, but the "
            f"model has embeddings for {dims.vocab}. Call resize_token_embeddings and save the model again."
        )
    template = loaded.chat_template
    stop_tokens = [*_stop_tokens(source.folder), loaded.eos_token_id]
    settings = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        **{name: token for name, token in loaded.special_tokens_map.items() if isinstance(token, str)},
        "chat_template": template.get("default") if isinstance(template, dict) else template,
        "stop_token_ids": [token for token in dict.fromkeys(stop_tokens) if token in range(dims.vocab)],
    }
    return backend.to_str(), json.dumps(settings, indent=2, ensure_ascii=False)


def _stop_tokens(folder: Path) -> list[Any]:
    tokens: list[Any] = []
    for name in ("generation_config.json", "config.json"):
        if (folder / name).exists():
            given = read_json_object(folder / name).get("eos_token_id")
            tokens += given if isinstance(given, list) else [given]
    return tokens
