"""The endpoints of embedders, rerankers and Whisper."""

import base64
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, Field

from zoo.common.base.errors import Refused
from zoo.common.serve.endpoint import MOST_BODY_BYTES_WITH_FILES, Json, Media, Posted, Served, Whole, card_of

MAX_TEXTS = 2048


class _Request(BaseModel, extra="forbid"):
    model: str | None = None
    user: str | None = None


class _Embeddings(_Request):
    input: str | Annotated[list[Any], Field(min_length=1, max_length=MAX_TEXTS)]
    encoding_format: Literal["float", "base64"] | None = None


class _Document(BaseModel):
    text: str


class _Rerank(_Request):
    query: str
    documents: Annotated[list[str | _Document], Field(min_length=1, max_length=MAX_TEXTS)]
    top_n: Annotated[int, Field(ge=1)] | None = None
    return_documents: bool | None = None


class _Transcription(_Request):
    language: str | None = None
    response_format: Literal["json", "text", "verbose_json"] = "json"
    temperature: Annotated[float, Field(ge=0, le=0)] = 0


def embeddings(model: Any) -> Served:
    def job(posted: Posted) -> Whole:
        asked = _Embeddings.model_validate_json(posted.json)
        texts = [asked.input] if isinstance(asked.input, str) else asked.input
        if model.input.takes != "text":  # whose `embed` would read a text as a path
            raise Refused("This model embeds pictures, and the server takes only texts. Use zoo.load.")
        if not all(isinstance(text, str) for text in texts):
            raise Refused("The input must be text, not token ids. In LangChain, set check_embedding_ctx_length=False.")
        tokens = sum(len(model.fitting_tokens(number, (text,))) for number, text in enumerate(texts, 1))

        def answer(stop_if_abandoned: Callable[[], None]) -> Json:
            data = []
            for index, text in enumerate(texts):
                stop_if_abandoned()
                row = model.embed([text])[0].astype("<f4")
                written = (
                    base64.b64encode(row.tobytes()).decode() if asked.encoding_format == "base64" else row.tolist()
                )
                data.append({"object": "embedding", "index": index, "embedding": written})
            usage = {"prompt_tokens": tokens, "total_tokens": tokens}
            return {"object": "list", "model": model.manifest.name, "data": data, "usage": usage}

        return Whole(answer)

    return Served(card_of(model), {"/v1/embeddings": job})


def rerank(model: Any) -> Served:
    def job(posted: Posted) -> Whole:
        asked = _Rerank.model_validate_json(posted.json)
        texts = [one if isinstance(one, str) else one.text for one in asked.documents]
        tokens = sum(len(model.fitting_tokens(number, (asked.query, text))) for number, text in enumerate(texts, 1))

        def answer(stop_if_abandoned: Callable[[], None]) -> Json:
            results: list[Json] = []
            for index, text in enumerate(texts):
                stop_if_abandoned()
                score = float(np.exp(-np.logaddexp(0, -float(model.rerank(asked.query, [text])[0]))))
                document = {"document": {"text": text}} if asked.return_documents else {}
                results.append({"index": index, "relevance_score": score} | document)
            ranked = sorted(results, key=lambda result: result["relevance_score"], reverse=True)[: asked.top_n]
            return {"model": model.manifest.name, "results": ranked, "usage": {"total_tokens": tokens}}

        return Whole(answer)

    return Served(card_of(model), {"/v1/rerank": job})


def transcriptions(model: Any) -> Served:
    def job(posted: Posted) -> Whole:
        if (recording := posted.file) is None:
            raise Refused("The request has no recording. Send a multipart form with a part called file.")
        asked = _Transcription.model_validate_json(posted.json)

        def answer(stop_if_abandoned: Callable[[], None]) -> Json | Media:
            segments = []
            with TemporaryDirectory(prefix="zoo-") as folder:
                (path := Path(folder, "file")).write_bytes(recording)
                try:
                    for segment in model.segments(path, asked.language):
                        stop_if_abandoned()
                        segments.append(segment)
                except Refused as error:
                    raise Refused(str(error).replace(str(path), "The file")) from error
            text = "".join(segment.text for segment in segments).strip()
            if asked.response_format == "text":
                return Media(text.encode(), "text/plain")
            listed = [{"id": number, **asdict(segment)} for number, segment in enumerate(segments)]
            more = {"language": segments[0].language if segments else None, "segments": listed}
            return {"text": text} | (more if asked.response_format == "verbose_json" else {})

        return Whole(answer)

    return Served(card_of(model), {"/v1/audio/transcriptions": job}, MOST_BODY_BYTES_WITH_FILES)
