"""A tokenizer and an embedding as GGUF, for the llama.cpp of 2024 that PowerServe holds."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest, encoding_of
from zoo.common.llm.model.weights import vocabulary_slices
from zoo.common.llm.scheme import recorded_scheme
from zoo.common.recipe.schema import Dimensions
from zoo.common.text.tokenizer import FILES, Tokenizer

if TYPE_CHECKING:
    from gguf import GGUFWriter

EMBEDDING = "token_embd.weight"
_BLOCK = 32  # of Q8_0
_STOPS = 3
_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|%s| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
# GGUF does not hold the rules that split a text into words, only a name for them.
_SPLITTING = {
    ("bytes",): "gpt-2",
    ("digits", "bytes"): "smollm",
    (_WORDS % r"\p{N}",): "qwen2",
    (_WORDS % r"\p{N}{1,3}",): "dbrx",
}


def check_tokenizer(tokenizer: Tokenizer, _: Dimensions) -> None:
    _splitting(tokenizer, json.loads(tokenizer.files[FILES[0]]))
    _stops(tokenizer)


def _stops(tokenizer: Tokenizer) -> tuple[int, list[int]]:
    """It stops at BOS and at three more. Where no text opens with BOS, that can be a fourth stop token."""
    stops, named = tokenizer.stop_tokens, tokenizer.backend.token_to_id(tokenizer.settings.get("bos_token", ""))
    bos = next(one for one in (*tokenizer.opening, *stops[_STOPS:], named, *stops, 0) if one is not None)
    others = [token for token in stops if token != bos] or stops
    if len(others) > _STOPS:
        raise Refused(
            f"PowerServe stops at only {_STOPS} tokens beside BOS, and this model has {len(stops)} stop tokens. "
            "List fewer as eos_token_id in generation_config.json, or leave powerserve out of --runtime."
        )
    return bos, others


def _splitting(tokenizer: Tokenizer, content: dict[str, Any]) -> str:
    """llama.cpp's name for how it splits text."""
    model, splitter = content["model"], content["pre_tokenizer"] or {}
    if model["type"] == "BPE" and tokenizer.has_byte_tokens:
        return "default"
    steps = splitter.get("pretokenizers", [splitter])
    name = _SPLITTING.get(tuple(filter(None, map(_rule, steps))))
    if model["type"] != "BPE" or name is None or all(step.get("type") != "ByteLevel" for step in steps):
        raise Refused(
            "PowerServe has a tokenizer of its own, which cannot split text as this checkpoint's does. It knows "
            "SentencePiece's BPE, and the rules of GPT-2, SmolLM, Qwen and Llama 3. Leave powerserve out of --runtime."
        )
    return "llama-bpe" if name == "dbrx" and model.get("ignore_merges") else name


def _rule(step: dict[str, Any]) -> str | None:
    if step.get("type") == "ByteLevel" and not step["add_prefix_space"]:
        return "bytes" if step["use_regex"] else None
    if step.get("type") == "Digits" and step["individual_digits"]:
        return "digits"
    return str(step.get("pattern", {}).get("Regex", "unknown"))


def write_vocabulary(architecture: str, tokenizer: Tokenizer, vocab: int, path: Path) -> None:
    from gguf import TokenType

    content, added = json.loads(tokenizer.files[FILES[0]]), tokenizer.backend.get_added_tokens_decoder()
    names = [tokenizer.backend.id_to_token(index) for index in range(vocab)]
    merges = [pair.split(" ") if isinstance(pair, str) else pair for pair in content["model"]["merges"]]

    def kind(index: int, name: str | None) -> TokenType:
        if name is None:
            return TokenType.UNUSED
        if name == content["model"]["unk_token"]:
            return TokenType.UNKNOWN
        if index in added:
            return TokenType.CONTROL if name in tokenizer.controls else TokenType.USER_DEFINED
        return TokenType.BYTE if tokenizer.is_byte_token(index) else TokenType.NORMAL

    with _writing(architecture, path) as writer:
        writer.add_vocab_size(vocab)
        writer.add_tokenizer_model("llama" if tokenizer.has_byte_tokens else "gpt2")
        writer.add_tokenizer_pre(_splitting(tokenizer, content))
        writer.add_token_list([f"[PAD{index}]" if name is None else name for index, name in enumerate(names)])
        writer.add_token_types([kind(index, name) for index, name in enumerate(names)])
        if tokenizer.has_byte_tokens:  # SentencePiece joins the pair whose result has the best score
            ranks = {"".join(pair): rank for rank, pair in reversed(list(enumerate(merges)))}
            writer.add_token_scores([-float(ranks.get(name or "", len(merges))) for name in names])
            writer.add_add_space_prefix(tokenizer.backend.encode("a", add_special_tokens=False).tokens[0][0] == "▁")
        else:  # it needs a list, and an empty one is not written. No text holds these two bytes
            writer.add_token_merges([" ".join(pair) for pair in merges] or ["\xff \xff"])
        # One that is left out gets a default of its own, such as the token 11 for BOS.
        bos, stops = _stops(tokenizer)
        writer.add_bos_token_id(bos)
        adders = (writer.add_eos_token_id, writer.add_eot_token_id, writer.add_eom_token_id)
        for add, token in zip(adders, cycle(stops), strict=False):
            add(token)
        writer.add_add_bos_token(bool(tokenizer.opening))
        if tokenizer.has_template:
            writer.add_chat_template(tokenizer.settings["chat_template"])


def write_embedding(architecture: str, bundle: Bundle[LlmManifest], path: Path) -> None:
    """The rotated rows that the graphs expect. PowerServe holds the file in memory, so they are Q8_0 if they can be."""
    from gguf import GGMLQuantizationType, quants

    dims, first = bundle.manifest.dimensions, bundle.manifest.chunks[0]
    encoding = encoding_of(first.graphs[0].inputs[0] if first.table else first.graphs[0].outputs[0])
    bits = recorded_scheme(bundle.manifest.options).embedding_bits
    codes = np.memmap(
        bundle.file(first.table or first.weight_file), f"uint{bits}", "r", shape=(dims.vocab, dims.hidden)
    )
    values = (encoding.dequantize(codes[part].astype(np.uint16) << (16 - bits)) for part in vocabulary_slices(dims))
    kind = GGMLQuantizationType.F32 if dims.hidden % _BLOCK else GGMLQuantizationType.Q8_0
    rows = np.concatenate([quants.quantize(part, kind) for part in values])
    with _writing(architecture, path) as writer:
        writer.add_tensor(EMBEDDING, rows, raw_dtype=kind)


def embedding_rows(path: Path, tokens: NDArray[Any]) -> NDArray[np.float32]:
    from gguf import GGUFReader, quants

    (tensor,) = GGUFReader(path).tensors
    return np.asarray(quants.dequantize(tensor.data[tokens], tensor.tensor_type), np.float32)


@contextmanager
def _writing(architecture: str, path: Path) -> Iterator["GGUFWriter"]:
    from gguf import GGUFWriter

    yield (writer := GGUFWriter(path, architecture))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
