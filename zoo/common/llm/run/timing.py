"""What `zoo bench` times for a language model."""

import math
import time

import numpy as np

from zoo.common.backends.backend import Profiles
from zoo.common.base.errors import Refused
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.run.loop import TOKEN_AXES, KvCache, schedule
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.runners import Answers
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.scheme import matrix_bytes, recorded_scheme
from zoo.common.pipeline.kind import Trial, Workload

# A list that asks to be continued, so that a model that may stop does not.
_TEXT = "".join(f"{number}, " for number in range(1, 50_000))


def workload(model: Model, trial: Trial) -> Workload:
    manifest, backend, tokenizer = model.manifest, model.backend, model.tokenizer
    context = manifest.context_length
    length = min(128, model.prompt_room, context // 2) if trial.prompt_tokens is None else trial.prompt_tokens
    usual = 4 if backend.slow and not isinstance(backend, Answers) else 32
    count = min(usual, context - length) if trial.new_tokens is None else trial.new_tokens
    if not (1 <= length <= model.prompt_room and 2 <= count <= context - length):
        raise Refused(
            f"--prompt-tokens is {length} and --new-tokens {count}. They must be at least 1 and 2, the first at most "
            f"{model.prompt_room}, and together at most the context, {context}."
        )
    prompt = tokenizer.encode(_TEXT[: 8 * length])[:length]

    def here() -> dict[str, float]:
        tokens, times = list(prompt), [time.perf_counter()]
        kv: KvCache = {}
        for step in range(count):
            logits = model.next_logits(tokens, len(tokens) - 1 if step else 0, kv)
            logits[tokenizer.stop_tokens] = -np.inf
            tokens.append(int(logits.argmax()))
            times.append(time.perf_counter())
        first = times[1] - times[0]
        return _figures(first, length / first, (count - 1) / (times[-1] - times[1]), count)

    def by_genie() -> dict[str, float]:
        assert isinstance(backend, Answers)
        profile = backend.answer(tokenizer.decode(prompt), [], Sampling(max_new_tokens=count)).profile
        rates = profile["prompt-processing-rate"], profile["token-generation-rate"]
        return _figures(profile["time-to-first-token"] / 1e6, *rates, max(1, profile["num-generated-tokens"]))

    def by_profile() -> dict[str, float]:
        assert isinstance(backend, Profiles)
        sizes, smallest = [step.size for step in schedule(manifest.sizes, 0, length)], min(manifest.sizes)
        calls = {size: [backend.profile(chunk.graph(size)) for chunk in manifest.chunks] for size in {*sizes, smallest}}
        seconds = {size: sum(taken for taken, _ in profiled) for size, profiled in calls.items()}
        first = sum(seconds[size] for size in sizes)
        memory = max(sum(peak for _, peak in profiled) for profiled in calls.values())
        return _figures(first, length / first, 1 / seconds[smallest], count) | {"memory_bytes": memory}

    conditions = {
        "prompt_tokens": length,
        "new_tokens": count,
        "context_length": context,
        "batch_sizes": manifest.batch_sizes,
        "precision": manifest.options["precision"],
    }
    if isinstance(backend, Profiles):
        conditions["memory_is"] = (
            "like the times, the sum over chunks that were profiled alone; a runtime's own work is left out"
        )
    run = by_profile if isinstance(backend, Profiles) else by_genie if isinstance(backend, Answers) else here
    return Workload(run, "token", {"read_per_token_bytes": _bytes_per_token(manifest), **conditions})


def _figures(first: float, prompt_rate: float, decode_rate: float, tokens: float) -> dict[str, float]:
    rates = {"prompt_tokens_per_second": prompt_rate, "decode_tokens_per_second": decode_rate}
    return {"time_to_first_token_seconds": first, **rates, "units": tokens}


def _bytes_per_token(manifest: LlmManifest) -> int:
    """Every matrix, and the whole cache, since shapes are static. Memory bandwidth over this bounds the decode rate."""
    scheme, shapes = recorded_scheme(manifest.options), all_shapes(manifest.dimensions)
    inputs = [tensor for chunk in manifest.chunks for tensor in chunk.graph(min(manifest.sizes)).inputs]
    cache = sum(math.prod(t.shape) * np.dtype(t.dtype).itemsize for t in inputs if t.role in TOKEN_AXES)
    return cache + sum(matrix_bytes(scheme, name, shapes[name]) for name in scheme.bits)
