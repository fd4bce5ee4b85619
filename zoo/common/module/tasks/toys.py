"""A recipe's architecture, shrunk and with random weights, for `zoo check` and the tests."""

import json
import string
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common.module.tasks import pretrained
from zoo.common.module.tasks.stated import MODULES, PREPROCESSOR
from zoo.common.recipe import ModuleRecipe

WIDTH, LENGTH, PIXELS = 32, 24, 32
_SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")
_LETTERS = string.ascii_lowercase + string.digits
_WORD_PIECES = [*_SPECIAL, *_LETTERS, *(f"##{letter}" for letter in _LETTERS), *string.punctuation]
_WHISPER_TOKENS = "endoftext startoftranscript en de translate transcribe startoflm startofprev nospeech notimestamps"
_SHRUNK = {
    **dict.fromkeys(("hidden_size", "embedding_size", "d_model", "dim"), WIDTH),
    **dict.fromkeys(("intermediate_size", "hidden_dim", "encoder_ffn_dim", "decoder_ffn_dim"), 2 * WIDTH),
    **dict.fromkeys(("num_hidden_layers", "n_layers", "encoder_layers", "decoder_layers"), 2),
    **dict.fromkeys(("num_attention_heads", "n_heads", "encoder_attention_heads", "decoder_attention_heads"), 2),
    "hidden_sizes": [WIDTH, 2 * WIDTH],
    "depths": [2, 1],
    "image_size": PIXELS,
    "patch_size": 8,
    "max_source_positions": 50,  # a second of sound
    "max_target_positions": LENGTH,
}


def _write_model(recipe: ModuleRecipe, folder: Path, auto_class: str, **settings: Any) -> None:
    """transformers' initial weights are so small that every input would give nearly the same output."""
    import torch

    has = pretrained.skeleton(recipe.config, auto_class).config.to_dict()
    shrunk = {key: value for key, value in _SHRUNK.items() if key in has}
    bare = pretrained.skeleton({**recipe.config, **shrunk, **settings}, auto_class)
    with torch.random.fork_rng(devices=[]), pretrained.quietly():
        torch.manual_seed(0)
        model = type(bare)(bare.config).requires_grad_(False)
        for tensor in model.parameters():
            tensor.add_(0.1 * torch.randn_like(tensor)) if tensor.ndim == 1 else tensor.normal_(
                0, tensor[0].numel() ** -0.5
            )
        model.save_pretrained(folder)


def _write_json(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content))


def write_encoder(recipe: ModuleRecipe, folder: Path, auto_class: str, pictures: bool) -> ModuleRecipe:
    if pictures:
        _write_model(recipe, folder, auto_class, num_labels=min(recipe.config.get("num_labels", 2), 10))
        steps = {"size": {"shortest_edge": PIXELS}, "crop_pct": 0.875}
        _write_json(folder / PREPROCESSOR, {"image_processor_type": "ConvNextImageProcessor", **steps})
        return recipe
    from transformers import BertTokenizer

    _write_model(recipe, folder, auto_class, vocab_size=len(_WORD_PIECES), pad_token_id=0)
    names = {} if recipe.config["model_type"] == "bert" else {"model_input_names": ["input_ids", "attention_mask"]}
    BertTokenizer({piece: at for at, piece in enumerate(_WORD_PIECES)}, **names).save_pretrained(folder)
    if recipe.kind == "embedder":
        steps = {"Transformer": "", "Pooling": "1_Pooling", "Normalize": "2_Normalize"}
        _write_json(folder / MODULES, [{"type": name, "path": path} for name, path in steps.items()])
        _write_json(folder / "1_Pooling/config.json", {"pooling_mode": "mean"})
    return replace(recipe, lengths=(LENGTH,))


def write_whisper(recipe: ModuleRecipe, folder: Path) -> ModuleRecipe:
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import WhisperFeatureExtractor, WhisperTokenizer

    special = [f"<|{name}|>" for name in _WHISPER_TOKENS.split()]
    vocab = {token: at for at, token in enumerate([*sorted(ByteLevel.alphabet()), *special])}
    ends = dict.fromkeys(("pad_token_id", "bos_token_id", "eos_token_id"), vocab[special[0]])
    tokens = {"decoder_start_token_id": vocab[special[1]], "begin_suppress_tokens": [vocab[special[0]]], **ends}
    _write_model(recipe, folder, "AutoModelForSpeechSeq2Seq", vocab_size=len(vocab), **tokens)
    WhisperTokenizer(vocab, [], extra_special_tokens=special[1:]).save_pretrained(folder)
    WhisperFeatureExtractor(recipe.config.get("num_mel_bins", 80), chunk_length=1).save_pretrained(folder)
    return recipe
