"""The tokenizer's files for onnxruntime-genai, which splits text by code of its own and reads little of them."""

import json
import re

from zoo.common.base.errors import Refused
from zoo.common.llm.runtime import json_bytes
from zoo.common.llm.runtimes.genie.files import tokenizer_files
from zoo.common.text.corpus import TEMPLATE_DATE
from zoo.common.text.message import Message
from zoo.common.text.tokenizer import FILES, Tokenizer


def refuse_unreadable(tokenizer: Tokenizer) -> None:
    content = json.loads(tokenizer.files[FILES[0]])
    if content["model"]["type"] != "BPE":
        cause = f"reads only BPE, and this model's is {content['model']['type']}"
    elif not tokenizer.has_byte_tokens and "ByteLevel" not in json.dumps(content["pre_tokenizer"]):
        cause = "needs a token for every byte, and this model's has no byte fallback"
    elif len(_spacings(tokenizer)) > 1:
        cause = "puts a space before every stretch of text or before none, and this model's prompts need some of each"
    else:
        return
    raise Refused(f"The tokenizer of onnxruntime-genai {cause}. Leave genai out of --runtime.")


def files_for_genai(tokenizer: Tokenizer) -> dict[str, bytes]:
    """Makes the tokenizer's files. They serve Genie too, which has the same folder."""
    files = tokenizer_files(tokenizer)
    # It cannot read a chat template of null.
    files[FILES[1]] = json_bytes({key: one for key, one in tokenizer.settings.items() if one is not None})
    if tokenizer.has_byte_tokens:
        # It tells from the decoder alone how to encode: Replace means SentencePiece, and Strip that a space goes before
        # a text. This Strip removes nothing, since Genie would apply it to every token.
        steps: list[object] = [{"type": "Replace", "pattern": {"String": "▁"}, "content": " "}]
        steps += [{"type": "ByteFallback"}, {"type": "Fuse"}]
        if True in _spacings(tokenizer):
            steps.append({"type": "Strip", "content": " ", "start": 0, "stop": 0})
        content = json.loads(files[FILES[0]]) | {"decoder": {"type": "Sequence", "decoders": steps}}
        files[FILES[0]] = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    return files


def _spacings(tokenizer: Tokenizer) -> set[bool]:
    """For each stretch of text in a prompt, whether SentencePiece puts a space before it."""
    if not tokenizer.has_byte_tokens:
        return set()
    prompt = tokenizer.chat_prompt([Message("user", "a")], reply=True, now=TEMPLATE_DATE).text
    added = [token.content for token in tokenizer.backend.get_added_tokens_decoder().values()]
    marks = "|".join(map(re.escape, sorted(added, key=len, reverse=True))) or "(?!)"
    pieces = ["", *re.split(f"({marks})", prompt)]
    openers = {mark for mark, text in zip(pieces[::2], pieces[1::2], strict=True) if text}
    return {b"".join(map(tokenizer.bytes_of, tokenizer.encode(f"{mark}a"))).endswith(b" a") for mark in openers}
