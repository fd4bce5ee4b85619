"""A few answers of the bundle beside the float model's, for a person to read."""

from collections.abc import Sequence

from zoo.common.backends.backend import RESIDENT_PARAMETERS, Backend
from zoo.common.backends.cpu import CpuBackend
from zoo.common.base.host import return_freed_memory
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.manifest import LlmManifest, Sample
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.run.model import Model

PROMPTS = ("What is the capital of France?", "Write a Python function that adds two numbers.")
TOKENS = 16


def sample_answers(
    bundle: Bundle[LlmManifest], backend: Backend | None, reference: Reference, prompts: Sequence[str]
) -> tuple[Sample, ...]:
    """A large model or a slow backend takes minutes to answer, so there only the user's own prompts are tried."""
    model, manifest = Model(bundle, backend or CpuBackend(bundle.file, repeated=True)), bundle.manifest
    if not prompts and not model.backend.slow and parameter_count(manifest.dimensions) <= RESIDENT_PARAMETERS:
        prompts = [prompt for prompt in PROMPTS if _length(model, prompt) <= model.prompt_room - TOKENS]
    if not prompts:
        return ()
    count = max(1, min(TOKENS, manifest.context_length - max(_length(model, prompt) for prompt in prompts)))
    with model:
        replies = [model.generate(prompt, max_new_tokens=count) for prompt in prompts]
        answers = ["".join(reply) for reply in replies]
    return_freed_memory()
    floats = reference.answers([reply.prompt_tokens for reply in replies], count, model.tokenizer.stop_tokens)
    return tuple(map(Sample, prompts, answers, map(model.tokenizer.decode, floats)))


def _length(model: Model, prompt: str) -> int:
    return len(model.tokenizer.encode_chat([{"role": "user", "content": prompt}], reply=True))
