"""What an export asks of the host beside the compiler: memory, disk and time. docs/planning.md has the method."""

from collections.abc import Sequence

from zoo.common.backends.backend import MAX_FLOAT_PARAMETERS, RESIDENT_PARAMETERS
from zoo.common.base.host import MAX_QUANTIZING_THREADS, Host
from zoo.common.base.units import MIB, evenly
from zoo.common.llm.model.signature import Chunk, held_bytes
from zoo.common.llm.model.weights import (
    SLICE_WEIGHTS,
    distinct_layers,
    layer_table_bytes,
    parameter_count,
    projection_shapes,
)
from zoo.common.llm.plan.sample import AGREEMENT_TOKENS, PIECE_TOKENS, default_tokens
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.sizes import ChunkSize
from zoo.common.llm.scheme import SENSITIVITY_TOKENS, sensitivity_windows, window_length
from zoo.common.progress import COMPILING, ESTIMATING, MEASURING, QUANTIZING, TUNING, VALIDATING
from zoo.common.recipe import Dimensions

FLOAT = 4
IDLE_MEMORY = 900 * MIB  # Python with torch, transformers and AIMET loaded
GATE_IDLE_MEMORY = IDLE_MEMORY + 200 * MIB  # and ONNX Runtime, the model's classes and what quantizing leaves
# On one Zen 3 core.
PASS_SECONDS = 2 / 60e9  # of one token through one weight
HALF_RATE_WIDTH = 250  # a model this narrow spends as long between its matrix products as in them
EMULATED_CALL, EMULATED_ROW = 55e-9, 2e-9  # seconds on the emulator for each weight: of a call, and of each row in it
EMULATED_SHARE = 0.2  # of a large model's chunks of layers
STARTING_SECONDS = 15
RECURRENCE_SECONDS = 10  # more of compiling, for the many small operations of such a layer
SEARCHED_LAYERS, ESTIMATED_LAYERS = 16, 8  # about what tuning and estimating compile, in layers of each graph
PARALLEL_EXPONENT = 0.85  # two cores are 1.8 times as fast as one


def emulated_chunks(settings: Settings, chunks: Sequence[Chunk]) -> list[Chunk]:
    """The chunks whose compiled graphs run on the emulator. Of a large model: the ends, and a sample of the layers."""
    if parameter_count(settings.dims) <= RESIDENT_PARAMETERS:
        return list(chunks)
    with_layers = [chunk for chunk in reversed(chunks) if chunk.layers]
    sampled = evenly(with_layers, max(1, round(EMULATED_SHARE * len(with_layers))))
    return [chunk for chunk in chunks if not chunk.layers or chunk in sampled]


def _matrix_sizes(dims: Dimensions) -> list[int]:
    """Of the largest layer."""
    each = ([rows * columns for rows, columns in projection_shapes(own).values()] for own in distinct_layers(dims))
    return max(each, key=sum)


def _slice_memory(dims: Dimensions) -> int:
    return 4 * FLOAT * min(SLICE_WEIGHTS, dims.vocab * dims.hidden)


def quantize_memory(settings: Settings) -> int:
    dims = max(distinct_layers(settings.dims), key=lambda own: own.ffn)
    matrices = _matrix_sizes(settings.dims)
    layer = FLOAT * (sum(matrices) + 3 * max(matrices) + 4 * window_length(dims, settings.scheme) * dims.ffn)
    if settings.scheme.compensated:
        # The down projection's statistics twice, its drift, and windows of its input. Only 8 of those are alive at
        # once; the rest is fitted to the measured peaks of two 7B shapes.
        layer += FLOAT * dims.ffn * (2 * dims.ffn + 2 * dims.hidden + 40 * window_length(dims, settings.scheme))
    else:  # the down projection's input is in memory whole
        layer += FLOAT * dims.ffn * calibration_tokens(settings)
    head = 2 * dims.head_rows * dims.hidden + _slice_memory(dims)
    return IDLE_MEMORY + max(layer, head)


def measure_memory(settings: Settings) -> int:
    """For mixed precision, or to explain a failed gate. Each matrix has beside it the error of each form."""
    matrices, copies = _matrix_sizes(settings.dims), 3 if settings.budget.blocks else 2
    return IDLE_MEMORY + max(FLOAT * (copies * sum(matrices) + 3 * max(matrices)), 2 * _slice_memory(settings.dims))


def validate_memory(settings: Settings, size: ChunkSize) -> int:
    dims, chunk, context = settings.dims, size.chunk, settings.context_length
    tokens, piece = default_tokens(dims, context), max(min(PIECE_TOKENS, context), *settings.batch_sizes)
    stream = FLOAT * tokens * max(dims.hidden, dims.heads * dims.head_dim)
    reference = FLOAT * (sum(_matrix_sizes(dims)) + 4 * PIECE_TOKENS * dims.ffn) + 7 * stream
    # The CPU backend keeps a chunk's matrices as floats, up to a point; past it, it maps the codes for each graph.
    floats = FLOAT * min(size.weights.parameters, MAX_FLOAT_PARAMETERS) + size.weights.matrix_bytes
    sessions = len(settings.graphs) * len(chunk.layers) * dims.heads * MIB // 4
    caches = size.kv_bytes * (tokens // context + 1)
    caches += held_bytes(dims, chunk.layers, 0, 8) * (tokens // max(settings.batch_sizes) + 16)  # a state for each call
    backend = floats + sessions + caches + chunk.head * (5 * piece * dims.head_rows + _slice_memory(dims) // 2)
    return GATE_IDLE_MEMORY + 3 * stream + max(reference, backend)


def answers_memory(settings: Settings) -> int:
    """The gate has a small model answer, with all of it loaded, if the budget has room."""
    parameters = parameter_count(settings.dims)
    return GATE_IDLE_MEMORY + 6 * parameters if parameters <= RESIDENT_PARAMETERS else 0


def disk(settings: Settings, chunks: Sequence[ChunkSize]) -> tuple[int, int]:
    """Bytes in the cache, and in the bundle."""
    dims = settings.dims
    weights = int(1.02 * sum(size.weight_bytes for size in chunks))
    tokens = (4 if settings.scheme.compensated else 2) * calibration_tokens(settings)
    activations = FLOAT * dims.hidden * (tokens + sensitivity_tokens(settings) * (dims.layers + 2))
    if settings.scheme.compensated:  # and the input of the matrix that is being rounded
        activations += FLOAT * max(dims.ffn, dims.heads * dims.head_dim) * calibration_tokens(settings)
    graphs = len(settings.graphs) * dims.layers * (dims.heads + 8) * 4000
    tokenizers = (1 + len(settings.chips)) * 100 * dims.vocab
    binaries = 0 if "compile" in settings.skipped else sum(b.bytes for size in chunks for b in size.all_binaries)
    floats = [
        FLOAT * (s.weights.parameters + s.weights.table_bytes * 8 // settings.scheme.embedding_bits)
        + s.weights.lpbq_parameters // 8
        for s in chunks
    ]
    channels = sum(size.weights.channels for size in chunks)
    aimet = settings.aimet * len(settings.graphs) * (sum(floats) + graphs + 40 * channels)
    zipped = sum(sorted(floats, reverse=True)[: settings.toolchain.uploads]) if binaries else 0  # while uploading
    table = table_bytes(settings)
    tables = table * (1 + len(settings.usual_binaries_for))
    tables += len(settings.compiled_for) * sum(ports.embedding_bytes(dims) for ports in settings.ported.values())
    return weights + table + activations, weights + tables + graphs + tokenizers + binaries + aimet + zipped


def table_bytes(settings: Settings) -> int:
    own = settings.dims.vocab * settings.dims.hidden * settings.scheme.embedding_bits // 8
    return own + layer_table_bytes(settings.dims) if settings.table else 0


def calibration_tokens(settings: Settings) -> int:
    return settings.scheme.calibration_windows * window_length(settings.dims, settings.scheme)


def sensitivity_tokens(settings: Settings) -> int:
    return SENSITIVITY_TOKENS * sensitivity_windows(settings.dims) if settings.budget.bytes else 0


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
        stages[MEASURING] = through_weights(6 * sensitivity_tokens(settings), 55e-9)
    if "validate" not in settings.skipped:
        # Each token also attends to a whole context, which costs as much as this many more weights.
        attention = dims.layers * dims.heads * dims.head_dim * settings.context_length
        tokens = default_tokens(dims, settings.context_length) * (1 + attention / parameters)
        tokens *= 1 + min(2, len(settings.runtimes)) if settings.ported else 1
        stages[VALIDATING] = 3 + through_weights(3.2 * tokens + AGREEMENT_TOKENS * bool(settings.verify_batch), 20e-9)
    if "compile" not in settings.skipped:
        emulating = 0.0
        compiling = sum(binary.compile_seconds for size in chunks for binary in size.all_binaries)
        recurrent = sum(dims.layer(index).mixer in ("delta_net", "mamba") for index in range(dims.layers))
        compiling += RECURRENCE_SECONDS * recurrent * len(settings.chips)
        if "validate" not in settings.skipped:
            emulated = emulated_chunks(settings, [size.chunk for size in chunks])
            weights = sum(size.weights.parameters for size in chunks if size.chunk in emulated) * len(settings.chips)
            emulating = weights * sum(EMULATED_CALL + EMULATED_ROW * size.batch for size in settings.sizes)
        # With no core to spare, a compiler beside the quantizer takes one from it.
        spare = host.cores - speedup
        stages[COMPILING] = (
            max(0.0, compiling + emulating - quantizing * min(beside_quantizing, max(spare, 0))) / compilers
        )
        layer = compiling / (dims.layers + 2) / min(host.cores, 2)
        stages[TUNING] = layer * SEARCHED_LAYERS * (settings.tuning == "search")
        stages[ESTIMATING] = layer * ESTIMATED_LAYERS * ("estimate" not in settings.skipped)
    return stages
