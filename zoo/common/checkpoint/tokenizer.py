"""Whatever tokenizer a checkpoint has, turned once into the two files that the runtime and Genie read."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.base.cache import Cache, is_sealed, seal
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object, sha256, write_atomically
from zoo.common.base.keys import stage_key
from zoo.common.checkpoint.config import transformers_config
from zoo.common.checkpoint.generation import listed_stop_tokens, read_sampling, stop_strings
from zoo.common.checkpoint.source import TEMPLATE_FILES, Source
from zoo.common.text.thought import ALL_TAGS
from zoo.common.text.tokenizer import FILES, Tokenizer, settings_file


def open_tokenizer(source: Source, vocab: int, cache: Cache) -> Tokenizer:
    _fetch(source)
    key = stage_key(__name__, {name: sha256(path) for name, path in _paths(source).items()}, sha256(source.config_file))
    with cache.folder("tokenizers", key, source.name) as folder:
        if not is_sealed(folder):
            for name, content in zip(FILES, _convert(source, vocab), strict=True):
                write_atomically(folder / name, content)
            seal(folder, FILES)
        return Tokenizer.read(folder)


def thinks(source: Source) -> bool:
    """Tells from the chat template, without loading the tokenizer, whether replies can start with a thought."""
    holders = {name: one for name, one in source.tokenizer_files().items() if name in (FILES[1], *TEMPLATE_FILES)}
    for name, holder in holders.items():
        holder.fetch([name])
    templates = [
        str(read_json_object(path).get("chat_template")).encode() if path.suffix == ".json" else path.read_bytes()
        for path in (holder.folder / name for name, holder in holders.items())
    ]
    return any(tag.encode() in template for tag in ALL_TAGS for template in templates)


def _paths(source: Source) -> dict[str, Path]:
    return {name: holder.folder / name for name, holder in source.tokenizer_files().items()}


def _fetch(source: Source) -> None:
    if not source.has_tokenizer():
        raise source.lacking_tokenizer()
    for name, holder in source.tokenizer_files().items():
        holder.fetch([name])


def transformers_tokenizer(source: Source) -> Any:
    from transformers import AutoTokenizer

    _fetch(source)
    config, paths = transformers_config(source.config_file), _paths(source)
    # transformers gets a folder of the files that the cache's key covers and nothing else, with the JSON as we read it.
    with TemporaryDirectory(prefix="zoo-tokenizer-") as scratch:
        for name, path in paths.items():
            if name.endswith(".json"):
                Path(scratch, name).write_text(json.dumps(read_json_object(path)))
            else:
                shutil.copyfile(path, Path(scratch, name))
        settings = Path(scratch, "tokenizer_config.json")
        if "tokenizer.model" in paths and not {"tokenizer.json", settings.name} & paths.keys():
            # Models with a bare SentencePiece file were trained with BOS first, and transformers 5 would leave it out.
            settings.write_text(json.dumps({"tokenizer_class": "LlamaTokenizer", "add_bos_token": True}))
        elif "tokenizer.json" in paths and _settings(source).get("auto_map"):
            # That file says all that the checkpoint's own class would do.
            plain = {"auto_map": None, "tokenizer_class": "PreTrainedTokenizerFast"}
            settings.write_text(json.dumps({k: v for k, v in (_settings(source) | plain).items() if v is not None}))
        try:
            return AutoTokenizer.from_pretrained(scratch, config=config, trust_remote_code=False, local_files_only=True)
        except Exception as error:  # the tokenizers library raises plain Exception
            cause = f"is damaged: {str(error).replace(scratch, str(source.folder)).strip():.300}"
            if _settings(source).get("auto_map") and "tokenizer.json" not in paths:
                cause = "needs code from the checkpoint, which is never run"
            raise Refused(
                f"The tokenizer of {source.name} {cause}. Copy in the base model's tokenizer.json."
            ) from error


def _settings(source: Source) -> dict[str, Any]:
    return read_json_object(path) if (path := _paths(source).get(FILES[1])) else {}


def _convert(source: Source, vocab: int) -> tuple[str, str]:
    loaded = transformers_tokenizer(source)
    backend = loaded.backend_tokenizer
    # Training scripts often save these switched on, and they would cut or pad every prompt.
    backend.no_truncation()
    backend.no_padding()
    if pieces := _paths(source).get("tokenizer.model"):
        from zoo.common.checkpoint.pieces import agreeing

        backend = agreeing(backend, pieces, _settings(source).get("legacy") is not False)

    # transformers appends special tokens that the vocabulary lacks; the checkpoint never meant to use those.
    tokens = backend.get_vocab()
    outside = {token for token, index in tokens.items() if index >= vocab} - set(loaded.all_special_tokens)
    if outside:
        raise Refused(
            f"The tokenizer of {source.name} has {max(tokens.values()) + 1} tokens, such as {min(outside)!r}, but the "
            f"model has embeddings for {vocab}. Call resize_token_embeddings and save the model again."
        )
    template = _template(source, loaded.chat_template)
    settings: dict[str, Any] = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        **{name: token for name, token in loaded.special_tokens_map.items() if isinstance(token, str)},
        "chat_template": template,
    }
    added = {token.content: index for index, token in backend.get_added_tokens_decoder().items()}
    listed = [*listed_stop_tokens(source), loaded.eos_token_id, *map(added.get, stop_strings(source))]
    stop_tokens = list(dict.fromkeys(token for token in listed if token in range(vocab)))
    # One runtime takes only three, and this one must be among them.
    closing = Tokenizer(backend, settings, {}).turn_closing_token()
    if closing is not None and closing < vocab and closing not in stop_tokens[:3]:
        stop_tokens = list(dict.fromkeys([closing, *stop_tokens]))
    settings["stop_token_ids"] = stop_tokens
    return backend.to_str(), settings_file(settings, read_sampling(source)).decode()


def _template(source: Source, of_tokenizer: str | dict[str, str] | None) -> str | None:
    """The tokenizer's own, or else the one that a multimodal model's processor saved."""
    if isinstance(of_tokenizer, dict):
        if "default" not in of_tokenizer:
            raise Refused(
                f"{source.name} has the chat templates {', '.join(of_tokenizer)}, and none is named default. "
                "Save the one to use as chat_template.jinja."
            )
        return of_tokenizer["default"]
    if of_tokenizer or not (path := _paths(source).get("chat_template.json")):
        return of_tokenizer
    if not isinstance(template := read_json_object(path).get("chat_template"), str):
        raise Refused(f'{path} must be {{"chat_template": "..."}}. Correct it, or download it again.')
    return template
