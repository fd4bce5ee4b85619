"""What `zoo bench` times for a language model."""

import time

import numpy as np

from zoo.common.backends.backend import Profiles
from zoo.common.base.errors import Refused
from zoo.common.llm.run.graphs import usual_sizes
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.sampling import Sampler, Sampling
from zoo.common.llm.run.schedule import schedule
from zoo.common.llm.scheme import call_bytes, recorded_scheme
from zoo.common.pipeline.kind import EvalOptions, Workload
from zoo.common.text.tokenizer import Prompt

# A list that asks to be continued, so that a model that may stop does not.
_TEXT = "".join(f"{number}, " for number in range(1, 50_000))


def workload(model: Model, evaluation: EvalOptions) -> Workload:
    manifest, backend, tokenizer = model.manifest, model.backend, model.tokenizer
    context, longest, phone = manifest.context_length, model.limits.prompt, model.text_engine
    profiler = backend if isinstance(backend, Profiles) else None
    proposer = "lookahead" if manifest.looks_ahead else "draft"
    length = min(128, longest, context // 2) if evaluation.prompt_tokens is None else evaluation.prompt_tokens
    usual = 4 if backend.slow and not phone else 32
    count = min(usual, context - length) if evaluation.new_tokens is None else evaluation.new_tokens
    if not (1 <= length <= longest and 2 <= count <= context - length):
        raise Refused(
            f"--prompt-tokens is {length} and --new-tokens {count}. They must be at least 1 and 2, the first at most "
            f"{longest}, and together at most the context, {context}."
        )
    prompt = tokenizer.encode(_TEXT[: 8 * length])[:length]

    # The graphs of the reply's last token.
    token_size = schedule(manifest.sizes, length + count - 2, length + count - 1)[0].size

    def here() -> dict[str, float]:
        sampler, started = Sampler(Sampling(max_new_tokens=count), np.random.default_rng(0), ()), time.perf_counter()
        times = [
            time.perf_counter() - started
            for _ in model.tokens_after(Prompt("", [], prompt), sampler, model.engine.start())
        ]
        figures = _figures(times[0], length / times[0], (len(times) - 1) / (times[-1] - times[0]), len(times))
        return figures if sampler.acceptance is None else figures | {f"{proposer}_acceptance": sampler.acceptance}

    def by_genie() -> dict[str, float]:
        assert phone
        profile = phone.answer(tokenizer.decode(prompt), [], Sampling(max_new_tokens=count)).profile
        rates = profile["prompt-processing-rate"], profile["token-generation-rate"]
        return _figures(profile["time-to-first-token"] / 1e6, *rates, max(1, profile["num-generated-tokens"]))

    def by_profile() -> dict[str, float]:
        assert profiler
        sizes = [step.size for step in schedule(usual_sizes(manifest), 0, length)]
        calls = {
            size: [profiler.profile(chunk.graph(size)) for chunk in manifest.chunks] for size in {*sizes, token_size}
        }
        seconds = {size: sum(taken for taken, _ in profiled) for size, profiled in calls.items()}
        first = sum(seconds[size] for size in sizes)
        memory = max(sum(peak for _, peak in profiled) for profiled in calls.values())
        return _figures(first, length / first, 1 / seconds[token_size], count) | {"memory_bytes": memory}

    conditions = {
        "prompt_tokens": length,
        "new_tokens": count,
        "context_length": context,
        "reply_context_length": token_size.context,
        "embedding": "table" if manifest.chunks[0].table else "npu",
        "batch_sizes": manifest.batch_sizes,
        "precision": manifest.options["precision"],
    }
    if manifest.speculation:
        used = phone.speculates if phone else model.speculator and not profiler
        how = f"{manifest.speculation.length} at a time" if used else "not used"
        conditions[proposer] = how if manifest.looks_ahead else f"{manifest.models[-1].name}, {how}"
    if profiler:
        conditions["memory_is"] = (
            "like the times, the sum over chunks that were profiled alone; a runtime's own work is left out"
        )
    run = by_profile if profiler else by_genie if phone else here
    read = call_bytes(manifest.dimensions, recorded_scheme(manifest.options), token_size)
    return Workload(run, "token", {"read_per_token_bytes": read, **conditions})


def _figures(first: float, prompt_rate: float, decode_rate: float, tokens: float) -> dict[str, float]:
    rates = {"prompt_tokens_per_second": prompt_rate, "decode_tokens_per_second": decode_rate}
    return {"time_to_first_token_seconds": first, **rates, "units": tokens}
