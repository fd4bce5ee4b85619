"""Whisper, of any size."""

import io
from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.base.units import evenly
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import MEL_FILTERS, TOKENIZER, ModuleManifest, Processing, SpeechInput
from zoo.common.module.options import ModuleOptions
from zoo.common.module.run.audio import Samples, read_audio, windows
from zoo.common.module.run.transcriber import Transcriber
from zoo.common.module.samples.choosing import SPEECH
from zoo.common.module.tasks import measures, pretrained, toys
from zoo.common.module.tasks.stated import PREPROCESSOR
from zoo.common.module.tasks.task import Opened, Outline, Pair, Task, Trial
from zoo.common.recipe import ModuleRecipe
from zoo.common.recipe.schema import PortShapes, Size
from zoo.common.recipe.thresholds import Limits

AUTO_CLASS = "AutoModelForSpeechSeq2Seq"
MOST_TOKENS = 256  # of a window. Whisper's own code stops at 224
MOST_CLIPS, SLOW_STEPS = 8, 6
OTHER_LANGUAGES = ("zh", "de", "ar")  # to calibrate on, since the speech is English


def recognize(source: Source) -> bool:
    return read_json_object(source.config_file).get("model_type") == "whisper"


def outline(recipe: ModuleRecipe, source: Source | None, _options: ModuleOptions) -> Outline:
    if source and (not recognize(source) or "Classification" in pretrained.architecture_of(source)):
        raise Refused(f"{source.name} is not a Whisper that writes text. Give one, such as openai/whisper-tiny.")
    model = pretrained.skeleton(read_json_object(source.config_file) if source else recipe.config, AUTO_CLASS)
    config = model.config
    width, heard, tokens = config.d_model, config.max_source_positions, min(MOST_TOKENS, config.max_target_positions)
    shapes: PortShapes = {
        "mel": (1, config.num_mel_bins, 2 * heard),
        "cross_key_*": (width, heard),
        "cross_value_*": (heard, width),
        "*_ids": (1,),
        "attention_mask": (1, tokens),
        "past_key_*_in": (width, tokens - 1),
        "past_value_*_in": (tokens - 1, width),
        "past_key_*_out": (width, 1),
        "past_value_*_out": (1, width),
        "logits": (1, config.vocab_size),
    }
    return Outline(shapes, ("encoder", "decoder"), pretrained.parameter_count(model), files=(TOKENIZER, MEL_FILTERS))


def _extractor(source: Source, config: Any) -> Any:
    from transformers import WhisperFeatureExtractor

    stated = pretrained.json_in(source, PREPROCESSOR) or {"feature_size": config.num_mel_bins}
    extractor = WhisperFeatureExtractor.from_dict(stated)
    if (extractor.feature_size, extractor.nb_max_frames) != (config.num_mel_bins, 2 * config.max_source_positions):
        raise Refused(f"The {PREPROCESSOR} of {source.name} is another model's. Use the one saved with these weights.")
    return extractor


def _speech_input(source: Source, config: Any, tokenizer: Any) -> SpeechInput:
    from transformers.models.whisper.tokenization_whisper import LANGUAGES, TO_LANGUAGE_CODE

    ids, extractor = tokenizer.get_vocab(), _extractor(source, config)
    stated = config.to_dict() | pretrained.json_in(source, "generation_config.json")
    if lacking := {"<|startoftranscript|>", "<|transcribe|>", "<|notimestamps|>", "<|endoftext|>"} - ids.keys():
        raise Refused(f"The tokenizer of {source.name} lacks {min(lacking)}. Copy in that of the Whisper it came from.")
    multilingual = stated.get("is_multilingual", config.vocab_size != 51864)  # the size of the English vocabulary
    return SpeechInput(
        sampling_rate=extractor.sampling_rate,
        fft_size=extractor.n_fft,
        hop=extractor.hop_length,
        start_token=ids["<|startoftranscript|>"],
        languages={code: ids[f"<|{code}|>"] for code in LANGUAGES if multilingual and f"<|{code}|>" in ids},
        language_codes=dict(TO_LANGUAGE_CODE),
        task_tokens=(*([ids["<|transcribe|>"]] if multilingual else ()), ids["<|notimestamps|>"]),
        end_token=ids["<|endoftext|>"],
        no_speech_token=ids["<|notimestamps|>"] - 1,
        suppressed=tuple(stated.get("suppress_tokens") or ()),
        suppressed_first=tuple(
            token for token in stated.get("begin_suppress_tokens") or () if token < config.vocab_size
        ),
    )


def open_whisper(recipe: ModuleRecipe, source: Source, options: ModuleOptions, store: Cache) -> Opened:
    from zoo.common.module.networks.whisper import DecoderStep, Encoder

    samples, shapes = SPEECH.to_calibrate(options.samples), outline(recipe, source, options).shapes
    config = pretrained.skeleton(read_json_object(source.config_file), AUTO_CLASS).config
    tokenizer, tokenizer_file = pretrained.tokenizer_file(source, config.vocab_size)
    np.save(filters := io.BytesIO(), _extractor(source, config).mel_filters.astype(np.float32))
    model = cache(lambda: pretrained.pretrained(source, AUTO_CLASS, by_head=True))

    def by_layer(pattern: str) -> list[str]:
        return [pattern.format(what, at) for at in range(config.decoder_layers) for what in ("key", "value")]

    def graph(part: str, size: Size) -> Any:
        heard = by_layer("cross_{}_{}")
        if part == "encoder":
            return pretrained.traced(recipe.name, Encoder(model()), shapes, ["mel"], heard, size)
        inputs = ["input_ids", "position_ids", "attention_mask", *heard, *by_layer("past_{}_{}_in")]
        outputs = ["logits", *by_layer("past_{}_{}_out")]
        return pretrained.traced(recipe.name, DecoderStep(model()), shapes, inputs, outputs, size)

    processing, files = (
        Processing(_speech_input(source, config, tokenizer)),
        {TOKENIZER: tokenizer_file, MEL_FILTERS: filters.getvalue()},
    )
    return Opened(
        pretrained.weights_sha256(source, store), processing, samples, graph, files, release=model.cache_clear
    )


def _clips(model: Transcriber, files: Sequence[Path], most: int) -> list[Samples]:
    """The first window of each file."""
    rate = model.speech.sampling_rate
    clips = [clip for file in evenly(files, most) for clip in islice(windows(read_audio(file, rate), model.window), 1)]
    if not clips:
        raise Refused(f"{files[0]} is empty. Give recordings of speech.")
    return clips


def calibrate(model: Transcriber, files: Sequence[Path]) -> None:
    """Also on a full window, loud and faint, on noise, in other languages, and to the end of the cache."""
    speech, clips = model.speech, _clips(model, files, MOST_CLIPS)
    full = np.resize(np.concatenate(clips), model.window)
    full /= max(np.abs(full).max(), 1e-6)
    noise = np.random.default_rng(0).normal(0, 0.1, model.window).astype(np.float32)
    said = "".join(model.hear(clip, None)[1] or "" for clip in [*clips, clips[0] / np.float32(30), noise])
    for code in filter(speech.languages.__contains__, OTHER_LANGUAGES):
        model.hear(clips[-1], code)
    opening = [speech.start_token, *islice(speech.languages.values(), 1), *speech.task_tokens]
    words, decoding = (
        model.tokenizer.encode(said or " the", add_special_tokens=False).ids,
        model.listen((2 * full).clip(-1, 1)),
    )
    for token in [*opening, *islice(cycle(words), decoding.room - len(opening))]:
        decoding.step(token)
    model.listen(np.zeros(1, np.float32)).step(speech.start_token)


def trial(manifest: ModuleManifest, source: Callable[[], Source], given: str | Path | None, store: Cache) -> Trial:
    import torch

    samples = SPEECH.to_judge(given, manifest.options["samples_sha256"])
    found = pretrained.original(manifest, source(), store)
    whisper = pretrained.pretrained(found, AUTO_CLASS)
    extractor = _extractor(found, whisper.config)

    def compare(model: Transcriber, most: int) -> list[Pair]:
        """The decoder is led along the float model's transcript, and then, where that is quick, writes its own."""
        slow, pairs = model.backend.slow, list[Pair]()
        for clip in _clips(model, samples.items, 1 if slow else min(most, MOST_CLIPS)):
            features = extractor(clip, sampling_rate=extractor.sampling_rate, return_tensors="pt").input_features
            decoding = model.listen(clip)
            tokens, heard = _float_transcript(whisper, features, model.speech, SLOW_STEPS if slow else decoding.room)
            logits = whisper(encoder_outputs=heard, decoder_input_ids=torch.tensor([tokens])).logits[0].numpy()
            steps = list(zip(logits, map(decoding.step, tokens), strict=True))
            texts = None
            if not slow and "word_error_rate" in manifest.thresholds:
                texts = model.tokenizer.decode(tokens), model.hear(clip, None)[1] or ""
            pairs.append((steps, texts))
        return pairs

    return Trial(samples, compare, _measure)


def _float_transcript(whisper: Any, features: Any, speech: SpeechInput, most: int) -> tuple[list[int], Any]:
    """transformers' own, from the start token on; and what its encoder heard."""
    from transformers import GenerationConfig

    languages = {f"<|{code}|>": token for code, token in speech.languages.items()}
    settings = GenerationConfig(
        decoder_start_token_id=speech.start_token,
        eos_token_id=speech.end_token,
        pad_token_id=speech.end_token,
        suppress_tokens=list(speech.suppressed) or None,
        begin_suppress_tokens=list(speech.suppressed_first) or None,
        max_length=most,
        return_dict_in_generate=True,
        no_timestamps_token_id=speech.task_tokens[-1],
        **({"lang_to_id": languages, "task_to_id": {"transcribe": speech.task_tokens[0]}} if languages else {}),
    )
    heard, whisper.generation_config = whisper.model.encoder(features), settings
    with pretrained.quietly():
        written = whisper.generate(encoder_outputs=heard, task="transcribe" if languages else None)
    return [token for token in written["sequences"][0, :most].tolist() if token != speech.end_token], heard


def _measure(pairs: Sequence[Pair]) -> Limits:
    texts = [texts for _, texts in pairs if texts]
    return measures.of_choices([step for steps, _ in pairs for step in steps]) | (
        measures.of_transcripts(texts) if texts else {}
    )


TRANSCRIBER = Task(
    thresholds={"kl": 0.02, "word_error_rate": 0.1},
    recognize=recognize,
    outline=outline,
    open=open_whisper,
    calibrate=calibrate,
    trial=trial,
    toy=toys.write_whisper,
)
