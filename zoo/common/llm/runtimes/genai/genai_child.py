"""onnxruntime-genai, as a script of its own over pickles on the standard streams: it and the emulator can crash.

The first request is the model's folder. Each one after it is (action, argument).
"""

import json
import os
import pickle
import sys
from typing import Any

import numpy as np
import onnxruntime_genai as og
import onnxruntime_qnn


class Session:
    def __init__(self, folder: str) -> None:
        og.register_execution_provider_library("QNNExecutionProvider", onnxruntime_qnn.get_library_path())
        self._model = og.Model(folder)
        self._generator: Any = None

    def start(self, tokens: list[int]) -> Any:
        parameters = og.GeneratorParams(self._model)
        parameters.set_search_options(do_sample=False, repetition_penalty=1.0)  # else `force` would not force
        self._generator = og.Generator(self._model, parameters)
        return self.append(tokens)

    def append(self, tokens: list[int]) -> Any:
        self._generator.append_tokens(tokens)
        return self._logits()

    def force(self, token: int) -> Any:
        """Feeds a token as if the model had chosen it, so that the graphs of batch size 1 read it."""
        chosen = np.zeros_like(self._generator.get_logits())
        chosen[..., token] = 1
        self._generator.set_logits(chosen)
        self._generator.generate_next_token()
        return self._logits()

    def ask(self, question: tuple[str, bool]) -> list[int]:
        """The tokens that an app would send, given the text and whether there is a chat template."""
        tokenizer, (text, templated) = og.Tokenizer(self._model), question
        if templated:
            messages = json.dumps([{"role": "user", "content": text}])
            text = tokenizer.apply_chat_template(messages, add_generation_prompt=True)
        else:
            tokenizer.update_options(add_special_tokens="true")
        return list(tokenizer.encode(text).tolist())

    def say(self, tokens: list[int]) -> str:
        stream = og.Tokenizer(self._model).create_stream()
        return "".join(stream.decode(token) for token in tokens)

    def _logits(self) -> Any:
        return np.array(self._generator.get_logits()[0, -1])


def main() -> None:
    replies, requests = os.fdopen(os.dup(1), "wb"), os.fdopen(0, "rb")
    os.dup2(2, 1)  # the libraries print to standard output too
    session, reply = Session(pickle.load(requests)), None
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        if not requests.peek(1):
            os._exit(0)  # the libraries' own teardown can abort
        action, argument = pickle.load(requests)
        reply = getattr(session, action)(argument)


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        print(f"ERROR: {error}", file=sys.stderr, flush=True)
        os._exit(1)
