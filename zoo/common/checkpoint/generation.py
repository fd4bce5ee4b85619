"""A checkpoint's generation config: how it samples, where it stops, and what it asks for that no bundle can do."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.source import Source
from zoo.common.progress import Progress
from zoo.common.text.sampling import SamplingSettings
from zoo.common.text.tokenizer import Tokenizer

GENERATION_CONFIG = "generation_config.json"
TRANSFORMERS_TOP_K = 50  # for a checkpoint that samples and names none
# Settings that change transformers' answer and that the runtimes lack, each with the value that asks for nothing.
_UNSUPPORTED: dict[str, Any] = {
    "bad_words_ids": [],
    "begin_suppress_tokens": [],
    "constraints": [],
    "dola_layers": None,
    "encoder_no_repeat_ngram_size": 0,
    "encoder_repetition_penalty": 1,
    "exponential_decay_length_penalty": None,
    "force_words_ids": [],
    "forced_bos_token_id": None,
    "forced_eos_token_id": None,
    "guidance_scale": 1,
    "min_length": 0,
    "min_new_tokens": 0,
    "no_repeat_ngram_size": 0,
    "num_beams": 1,
    "penalty_alpha": 0,
    "sequence_bias": [],
    "suppress_tokens": [],
    "token_healing": False,
    "watermarking_config": None,
    # transformers lacks these two, but servers such as vLLM read them from the same file.
    "frequency_penalty": 0,
    "presence_penalty": 0,
}
_UNSUPPORTED_IN_SAMPLING = {"epsilon_cutoff": 0, "eta_cutoff": 0, "min_p": 0, "top_h": None, "typical_p": 1}


def generation_file(source: Source) -> Path:
    """As in transformers, the model's config stands in for a generation config that is not there."""
    holder = source.tokenizer_files().get(GENERATION_CONFIG)
    return holder.folder / GENERATION_CONFIG if holder else source.config_file


def read_sampling(source: Source) -> SamplingSettings:
    """A checkpoint samples if it sets do_sample, or gives a temperature and does not switch do_sample off."""
    config = _settings(file := generation_file(source))
    given: dict[str, Any] = {name: config[name] for name in ("top_k", "top_p", "repetition_penalty") if name in config}
    if given.get("top_k") == -1:  # vLLM's way to keep every token
        given["top_k"] = 0
    if config.get("do_sample", "temperature" in config):
        given = {"temperature": config.get("temperature", 1.0), "top_k": TRANSFORMERS_TOP_K} | given
    try:
        return SamplingSettings(**given)
    except Refused as error:
        option, _, rule = str(error).partition(" ")
        raise Refused(f"In {file}, {option.removeprefix('--').replace('-', '_')} {rule} Correct it.") from error


def listed_stop_tokens(source: Source) -> list[Any]:
    """Every eos_token_id of the generation config and the model's config."""
    tokens: list[Any] = []
    for config in map(read_json_object, (generation_file(source), source.config_file)):
        for given in (part.get("eos_token_id") for part in (config, config.get("text_config") or {})):
            tokens += given if isinstance(given, list) else [given]
    return tokens


def stop_strings(source: Source) -> list[str]:
    given = _settings(generation_file(source)).get("stop_strings", [])
    return list(map(str, given if isinstance(given, list) else [given]))


def with_sampling_options(tokenizer: Tokenizer, source: Source, options: Any, progress: Progress) -> Tokenizer:
    """Applies an export's sampling options. Only with a --temperature may a setting of the checkpoint be left out."""
    chosen = tokenizer.with_sampling(**{name: getattr(options, name) for name in vars(tokenizer.sampling)})
    config = _settings(file := generation_file(source))
    names = _in_use(config, _UNSUPPORTED | _UNSUPPORTED_IN_SAMPLING if chosen.sampling.temperature else _UNSUPPORTED)
    if any(string not in tokenizer.controls for string in stop_strings(source)):
        names.append("stop_strings other than control tokens")
    if names and options.temperature is None:
        raise Refused(
            f"{file} sets {', '.join(names)}, which a bundle cannot apply. Remove that from the file, or choose the "
            f"sampling yourself and export without it: give --temperature, such as {chosen.sampling.temperature:g}."
        )
    if names:
        progress.note(f"As --temperature is given, the bundle samples without the checkpoint's {', '.join(names)}.")
    return chosen


def _settings(file: Path) -> dict[str, Any]:
    return {name: value for name, value in read_json_object(file).items() if value is not None}


def _in_use(config: Mapping[str, Any], neutral: Mapping[str, Any]) -> list[str]:
    return [name for name, value in neutral.items() if config.get(name, value) != value]
