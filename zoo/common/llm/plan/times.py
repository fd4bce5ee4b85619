"""How long each stage of an export takes. Fitted as docs/planning.md describes."""

from collections.abc import Sequence

from zoo.common.base.host import MAX_QUANTIZING_THREADS, Host
from zoo.common.llm.plan.costs import calibration_tokens, harm_tokens
from zoo.common.llm.plan.sample import default_tokens
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.sizes import ChunkSize
from zoo.common.progress import COMPILING, ESTIMATING, MEASURING, QUANTIZING, TUNING, VALIDATING

# On one core of a host whose pace is 1.
PASS_SECONDS = 2 / 60e9  # of one token through one weight
HALF_RATE_WIDTH = 250  # a model this narrow spends as long between its matrix products as in them
STARTING_SECONDS = 15
SEARCHED_LAYERS, ESTIMATED_LAYERS = 16, 8  # about what tuning and estimating compile, in layers of each graph
PARALLEL_EXPONENT = 0.85  # two cores are 1.8 times as fast as one


def stage_seconds(
    settings: Settings, chunks: Sequence[ChunkSize], host: Host, beside_quantizing: int, compilers: int
) -> dict[str, float]:
    """They add up to the whole: compiling counts only as far as it delays the end."""
    dims, best = settings.dims, settings.scheme.compensated
    parameters = sum(size.weights.parameters for size in chunks)
    speedup = min(host.cores, MAX_QUANTIZING_THREADS) ** PARALLEL_EXPONENT

    def through_weights(token_passes: float, own_seconds: float) -> float:
        each = PASS_SECONDS * (1 + HALF_RATE_WIDTH / dims.hidden)
        return float(parameters * (token_passes * each + own_seconds) / speedup)

    quantizing = through_weights((4.3 if best else 1.35) * calibration_tokens(settings), 200e-9 if best else 55e-9)
    stages = {QUANTIZING: STARTING_SECONDS + quantizing}
    if settings.budget.bytes:
        stages[MEASURING] = through_weights(6 * harm_tokens(settings), 55e-9)
    if "validate" not in settings.skipped:
        # Each token also attends to a whole context, which costs as much as this many more weights.
        attention = dims.layers * dims.heads * dims.head_dim * settings.context_length
        tokens = default_tokens(dims, settings.context_length) * (1 + attention / parameters)
        stages[VALIDATING] = 3 + through_weights(3.2 * tokens, 20e-9)
    if "compile" not in settings.skipped:
        compiling = sum(binary.compile_seconds for size in chunks for binary in size.all_binaries)
        # With no core to spare, a compiler beside the quantizer takes one from it.
        spare = host.cores - speedup
        stages[COMPILING] = max(0.0, compiling - quantizing * min(beside_quantizing, max(spare, 0))) / compilers
        layer = compiling / (dims.layers + 2) / min(host.cores, 2)
        stages[TUNING] = layer * SEARCHED_LAYERS * (settings.tuning == "search")
        stages[ESTIMATING] = layer * ESTIMATED_LAYERS * ("estimate" not in settings.skipped)
    return {stage: seconds / host.pace for stage, seconds in stages.items()}
