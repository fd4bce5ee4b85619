"""Holding a tokenizer that transformers made from a SentencePiece model to that model's own ids."""

from pathlib import Path
from typing import Any

import sentencepiece
from sentencepiece import sentencepiece_model_pb2 as model_pb2
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers

from zoo.common.base.errors import Refused
from zoo.common.text.corpus import VALIDATION, read_corpus

SPACE = "\u2581"
_AWKWARD = ("hello", "if x\n    return y", "a  b   c\t\td\n\n        e ", " one space", "北京 🙂 ﬁ", "1234.50")


def agreeing(converted: Tokenizer, model_file: Path, legacy: bool) -> Tokenizer:
    """`legacy` says that text after a special token gets a space before it, as the start of a text does."""
    own = sentencepiece.SentencePieceProcessor(model_proto=model_file.read_bytes())
    documents = [document for document in read_corpus(VALIDATION).documents if isinstance(document, str)]
    texts = [text if legacy else text.lstrip() for text in (*_AWKWARD, *documents)]

    def differing() -> str | None:
        return next((t for t in texts if converted.encode(t, add_special_tokens=False).ids != own.encode(t)), None)

    if differing():
        _rebuild(converted, model_pb2.ModelProto.FromString(own.serialized_model_proto()), legacy)
    if text := differing():
        raise Refused(
            f"{model_file} cannot be converted exactly: {text[:40]!r} would get other tokens than SentencePiece gives. "
            "Copy in the model's tokenizer.json."
        )
    return converted


def _rebuild(tokenizer: Tokenizer, proto: Any, legacy: bool) -> None:
    trainer, spec = proto.trainer_spec, proto.normalizer_spec
    if trainer.model_type == trainer.UNIGRAM:
        scored = [(piece.piece, piece.score) for piece in proto.pieces]
        tokenizer.model = models.Unigram(scored, trainer.unk_id, trainer.byte_fallback)
    else:
        vocabulary = {piece.piece: index for index, piece in enumerate(proto.pieces)}
        # SentencePiece joins first the pair whose result has the best score, which is not always the lowest id.
        ranked = sorted((piece for piece in proto.pieces if piece.type == piece.NORMAL), key=lambda piece: -piece.score)
        pairs = ((piece.piece[:cut], piece.piece[cut:]) for piece in ranked for cut in range(1, len(piece.piece)))
        merges = [(left, right) for left, right in pairs if left in vocabulary and right in vocabulary]
        unknown = proto.pieces[trainer.unk_id].piece
        tokenizer.model = models.BPE(
            vocabulary, merges, unk_token=unknown, fuse_unk=True, byte_fallback=trainer.byte_fallback
        )
    steps: list[Any] = [normalizers.Precompiled(spec.precompiled_charsmap)] if spec.precompiled_charsmap else []
    if spec.remove_extra_whitespaces:
        steps += [normalizers.Replace(Regex(r"\A +| +\z"), ""), normalizers.Replace(Regex(" {2,}"), " ")]
    if spec.add_dummy_prefix and legacy:
        steps.append(normalizers.Prepend(SPACE))
    tokenizer.normalizer = normalizers.Sequence([*steps, normalizers.Replace(" ", SPACE)])
    scheme = "first" if spec.add_dummy_prefix and not legacy else "never"
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(SPACE, prepend_scheme=scheme, split=False)
    unprefix = [decoders.Strip(" ", 1, 0)] if spec.add_dummy_prefix else []
    tokenizer.decoder = decoders.Sequence(
        [decoders.Replace(SPACE, " "), decoders.ByteFallback(), decoders.Fuse(), *unprefix]
    )
