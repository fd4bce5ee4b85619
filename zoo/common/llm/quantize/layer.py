"""Quantizing one decoder layer, a sublayer at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice

import torch
from torch import Tensor

from zoo.common.base.encoding import Grid
from zoo.common.base.errors import ZooError
from zoo.common.base.units import evenly
from zoo.common.llm.model import layers
from zoo.common.llm.model.mixers.state import TAPS
from zoo.common.llm.model.weights import (
    DEEPSTACK,
    HADAMARD,
    MIXING,
    block_shapes,
    deepstack_layers,
    dims_at,
    layer_index,
    projection_shapes,
    sublayers,
)
from zoo.common.llm.quantize import fold
from zoo.common.llm.quantize.branches import calibrate_branches
from zoo.common.llm.quantize.calibration import (
    FLOAT,
    INNER,
    ROUNDED,
    WATCHED,
    Activations,
    layer_inputs,
    pass_on_caches,
    place,
    read_weight,
)
from zoo.common.llm.quantize.job import Calibration
from zoo.common.quantize.across_rows import round_across_rows
from zoo.common.quantize.compensate import Moments, measure, round_compensated
from zoo.common.quantize.eager import EagerOps, Seen, TracedOps, Weights
from zoo.common.quantize.ranges import HEADROOM, Ranges
from zoo.common.quantize.rounding import Matrix
from zoo.common.quantize.sketch import Sketch, round_sketched, sketch
from zoo.common.quantize.threads import in_parallel
from zoo.common.quantize.writer import BlockWriter
from zoo.common.recipe import Dimensions
from zoo.common.recipe.schema import FP16

# Later tokens all attend to the first, so its error counts for more than theirs.
FIRST_TOKEN_WEIGHT = 16.0
OUTLIER_TOKENS = 64  # the huge activations come at the start of a window
SPREAD_WINDOWS = 2
GRADIENT_WINDOWS = 8
REPLY_TOKENS = 8


@dataclass(frozen=True)
class _Layer:
    job: Calibration
    at: str
    weights: Weights  # each matrix is replaced by its rounded values as the work goes on
    writer: BlockWriter
    entering: Activations

    @property
    def dims(self) -> Dimensions:
        return dims_at(self.job.tensors.dims, self.at)

    def inner(self, sublayer: str, window: int, hidden: Tensor, reach: int | None = None) -> tuple[Tensor, Seen]:
        """Returns the input of the sublayer's last matrix."""
        ops, inputs = (
            EagerOps(self.weights, self.job.scheme.rough),
            layer_inputs(self.entering, self.at, window, None, reach),
        )
        return layers.inner(ops, self.dims, self.at, sublayer, hidden, inputs)[0], ops.seen

    def leaving(self, sublayer: str, window: int, hidden: Tensor, inner: Tensor) -> tuple[Tensor, Seen]:
        ops, deepstack = EagerOps(self.weights, self.job.scheme.rough), None
        if (
            deepstack_layers(self.dims)
            and (deepstack := layer_inputs(self.entering, self.at, window).deepstack) is not None
        ):
            ops.note(f"{self.at}.{DEEPSTACK}", deepstack)
        return layers.write_back(ops, self.dims, self.at, sublayer, hidden, inner, deepstack), ops.seen

    def reading_eps(self, sublayer: str) -> float | None:
        """Of the norm through which its matrices read the residual stream, if there is one."""
        return self.dims.eps if sublayers(self.dims)[sublayer].norm else None

    def block_size(self, projection: str) -> int | None:
        name = f"{self.at}.{projection}.weight"
        return self.job.scheme.block_for(name, self.weights[name].shape[1])

    def round(
        self, projection: str, inputs: Moments | Sketch, drift_of_inputs: bool = False, outputs: Tensor | None = None
    ) -> None:
        """`outputs` is the covariance of the gradients in each head, for a matrix whose rows can make use of that."""
        name = f"{self.at}.{projection}.weight"
        weight, bits = self.weights[name], self.job.scheme.bits[name]
        grid = self.block_size(projection), self.job.given.matrices.get(name)
        if outputs is not None and isinstance(inputs, Moments) and bits == 4:
            matrix = round_across_rows(weight, inputs, outputs, *grid)
        else:
            matrix = round_for(weight, inputs, drift_of_inputs, bits, *grid)
        self.writer.matrix(name, matrix)
        matrix.dequantize(into=weight)


def folded(job: Calibration, at: str, inputs: Activations) -> fold.Folding:
    """The layer's float weights, with the same function, in the form that is quantized."""
    dims, scheme = dims_at(job.tensors.dims, at), job.scheme
    layer, chosen = fold.Folding(layer_weights(job, at), at), job.sample(scheme.sample_windows)
    samples = [inputs.read(index) for index in chosen]
    fold.rotate_layer(layer, dims, scheme.basis)
    if dims.layer(0).shares is not None or layer_index(at) in job.tensors.dims.shared_layers:
        fold.scale_scores(layer, dims)  # several layers would have to agree on any other factors
    elif dims.layer(0).mixer == "attention":
        fold.balance_keys(layer, dims, samples, scheme.kv_bits)
        if not dims.value_norm:
            fold.balance_values(layer, dims, samples)
    starts = [
        (hidden[:, :OUTLIER_TOKENS], layer_inputs(inputs, at, index, OUTLIER_TOKENS))
        for index, hidden in zip(chosen, samples, strict=True)
    ]
    fold.smooth_feed_forward(layer, dims, starts, scheme.bits[f"{at}.down_proj.weight"], scheme.hadamard_for(dims, at))
    return layer


def layer_weights(job: Calibration, at: str) -> Weights:
    weights = {name: read_weight(job, name) for name in block_shapes(job.tensors.dims, at)}
    if job.tensors.dims.layer_embedding:
        weights[f"{at}.embedding_proj.weight"].mul_(place(job, job.layer_embedding.peaks[layer_index(at)]))
    return weights


def quantize_layer(job: Calibration, writer: BlockWriter, at: str, inputs: Activations, outputs: Activations) -> None:
    folding = folded(job, at, inputs)
    layer = _Layer(job, at, folding.weights, writer, inputs)
    for name, weight in layer.weights.items():
        if weight.ndim == 1:
            writer.vector(name, weight, job.given.tensors.get(name))
        elif name.endswith(TAPS):
            writer.taps(name, weight)
        elif name == f"{at}.{HADAMARD}.weight":  # its entries all have one size, so 8 bits hold it exactly
            writer.matrix(name, Matrix((127 * weight.sign()).to(torch.int8), 8, weight[:, :1].abs() / 127, None))
    ranges = Ranges(job.scheme.kv_bits)
    round_sublayer = _round_compensated if job.scheme.compensated else _round_sketched
    for number, sublayer in enumerate(sublayers(layer.dims)):
        # Ranges are measured with the rounded weights, and what comes next sees their error.
        for seen in round_sublayer(layer, sublayer, outputs if number else inputs, outputs):
            ranges.add(seen)
    for seen in (_far_apart if layer.dims.layer(0).mixer == "attention" else _carrying_state)(layer):
        ranges.add(seen)
    for seen in calibrate_branches(folding, writer, inputs, outputs):
        ranges.add(seen)
    pass_on_caches(layer.weights, at, inputs, outputs)
    writer.encodings |= {name: job.given.tensors.get(name, own) for name, own in ranges.encodings().items()}
    _refuse_overflow(layer)


def _far_apart(layer: _Layer) -> Iterator[Seen]:
    """RoPE's slow channels turn far only over a long context, and scores move with them. Spread tokens show that."""
    job = layer.job
    windows = (
        job.sample(SPREAD_WINDOWS) if job.reach > len(job.windows[0]) and layer.dims.layer(0).shares is None else []
    )
    return in_parallel(lambda index: layer.inner(MIXING, index, layer.entering.read(index), job.reach)[1], windows)


def _carrying_state(layer: _Layer) -> Iterator[Seen]:
    """A slow head's state goes on growing. So windows follow each other until a context is full, and then a reply."""
    job, state = layer.job, layer_inputs(layer.entering, layer.at, 0)
    count = math.ceil(job.reach / len(job.windows[0]))
    windows = (layer.entering.read(index) for index in islice(cycle(job.sample(count)), count))
    for hidden in chain(windows, layer.entering.read(WATCHED)[:, :REPLY_TOKENS].split(1, dim=1)):
        ops = EagerOps(layer.weights, job.scheme.rough)
        inner, held = layers.inner(ops, layer.dims, layer.at, MIXING, hidden, state)
        layers.write_back(ops, layer.dims, layer.at, MIXING, hidden, inner)
        state = replace(state, past=held)
        yield ops.seen


def normalized_drift(rounded: Tensor, exact: Tensor, eps: float | None, weights: Tensor) -> tuple[Tensor, Tensor]:
    """X and D for the matrices that read the residual stream. Their norm's gain has been folded into them."""
    x, wanted = (_normalized(hidden[0], eps) for hidden in (rounded, exact))
    return x * weights, (wanted - x) * weights


def round_for(
    weight: Tensor, inputs: Moments | Sketch, drift_of_inputs: bool, bits: int, block: int | None, given: Grid | None
) -> Matrix:
    if isinstance(inputs, Sketch):
        return round_sketched(weight, inputs, bits, block, given)
    return round_compensated(weight, inputs, drift_of_inputs, bits, block, given)


def sketch_windows(windows: Sequence[Tensor], eps: float | None = None) -> Sketch:
    """Sketches a matrix's inputs. With `eps` they are normalized first, as readers of the residual stream see them."""
    x = _normalized(torch.cat(list(windows)), eps)
    x[:, 0] *= FIRST_TOKEN_WEIGHT**0.5
    return sketch(x.flatten(0, 1))


def _normalized(x: Tensor, eps: float | None) -> Tensor:
    return x if eps is None else torch.nn.functional.rms_norm(x, x.shape[-1:], eps=eps)


def _round_sketched(layer: _Layer, sublayer: str, inputs: Activations, outputs: Activations) -> Iterator[Seen]:
    *readers, last = sublayers(layer.dims)[sublayer].matrices
    exact = inputs.read(WATCHED, FLOAT)
    outputs.write(WATCHED, layer.leaving(sublayer, WATCHED, exact, layer.inner(sublayer, WATCHED, exact)[0])[0], FLOAT)
    entering = [inputs.read(index) for index in inputs.indices]
    normalized = sketch_windows(entering, layer.reading_eps(sublayer))
    for reader in readers:
        layer.round(reader, normalized)
    passes = in_parallel(lambda index: layer.inner(sublayer, index, entering[index]), inputs.indices)
    inners, early = zip(*passes, strict=True)
    yield from early
    layer.round(last, sketch_windows(inners))

    def through_last(index: int) -> Seen:
        leaving, seen = layer.leaving(sublayer, index, entering[index], inners[index])
        outputs.write(index, leaving, ROUNDED)
        return seen

    yield from in_parallel(through_last, inputs.indices)


def _round_compensated(layer: _Layer, sublayer: str, inputs: Activations, outputs: Activations) -> Iterator[Seen]:
    """The matrices that read the residual stream; then the one that writes to it, which makes up for them too."""
    *readers, last = sublayers(layer.dims)[sublayer].matrices
    dims = layer.job.tensors.dims

    def before_readers(index: int) -> tuple[Tensor, Tensor]:
        exact = inputs.read(index, FLOAT)
        leaving = layer.leaving(sublayer, index, exact, layer.inner(sublayer, index, exact)[0])[0]
        outputs.write(index, leaving, FLOAT)
        weights = _token_weights(leaving)
        if sublayer == MIXING:  # keys and values serve other tokens, whatever the size of their own
            weights[0], weights[1:] = FIRST_TOKEN_WEIGHT**0.5, 1
        return normalized_drift(inputs.read(index), exact, layer.reading_eps(sublayer), weights)

    moments = measure(before_readers, inputs.indices, *map(layer.block_size, readers))
    attends = sublayer == MIXING and layer.dims.layer(0).mixer == "attention"
    of_heads = _head_covariances(layer, inputs) if attends and layer.job.scheme.rough else {}
    for reader in readers:
        layer.round(reader, moments, drift_of_inputs=True, outputs=of_heads.get(reader))
    del moments

    def through_readers(index: int) -> Seen:
        inner, seen = layer.inner(sublayer, index, inputs.read(index))
        outputs.write(index, inner, INNER)  # the readers are final, so they need not run again
        return seen

    def before_last(index: int) -> tuple[Tensor, Tensor]:
        inner, exact = outputs.read(index, INNER), outputs.read(index, FLOAT)
        weights = _token_weights(exact)
        if dims.norms != "before":  # through a norm, a matrix cannot add to the stream what is missing from it
            return inner[0] * weights, torch.zeros_like(exact[0])
        return inner[0] * weights, (exact - layer.leaving(sublayer, index, inputs.read(index), inner)[0])[0] * weights

    def through_last(index: int) -> Seen:
        leaving, seen = layer.leaving(sublayer, index, inputs.read(index), outputs.read(index, INNER))
        outputs.discard(index, INNER)
        outputs.write(index, leaving, ROUNDED)
        return seen

    yield from in_parallel(through_readers, inputs.indices)
    layer.round(last, measure(before_last, inputs.indices, layer.block_size(last)))
    yield from in_parallel(through_last, inputs.indices)


def _head_covariances(layer: _Layer, inputs: Activations) -> dict[str, Tensor]:
    """Measures which errors in a head of queries, keys or values change what attention adds to the stream.

    Random gradients at its output stand in for the loss's, which would take a pass back through the whole model.
    """
    dims, at, readers = layer.dims, layer.at, sublayers(layer.dims)[MIXING].readers

    def of_window(index: int) -> list[Tensor]:
        ops, hidden = TracedOps(layer.weights), inputs.read(index).requires_grad_()
        heads = layers.inner(ops, dims, at, MIXING, hidden, layer_inputs(inputs, at, index))[0]
        leaving = layers.write_back(ops, dims, at, MIXING, hidden, heads)
        noise = torch.randn(leaving.shape, generator=torch.Generator().manual_seed(index)).to(leaving)
        projected = [ops.linears[f"{at}.{reader}.weight"][1] for reader in readers]
        gradients = torch.autograd.grad(leaving, projected, noise * _token_weights(leaving.detach()))
        # Every token attends to the first, whose gradient would hide all the others'.
        by_head = [gradient[0, 1:].unflatten(1, (-1, dims.head_dim)).transpose(0, 1) for gradient in gradients]
        return [gradient.mT @ gradient for gradient in by_head]

    windows = zip(*in_parallel(of_window, evenly(inputs.indices, GRADIENT_WINDOWS)), strict=True)
    return {reader: torch.stack(each).sum(0) for reader, each in zip(readers, windows, strict=True)}


def _token_weights(hidden: Tensor) -> Tensor:
    """Later layers see an error relative to its token's size. Else the first token's huge residual would rule."""
    weights: Tensor = 1 / hidden[0].norm(dim=-1, keepdim=True).clamp(min=1e-6)
    weights[0] *= FIRST_TOKEN_WEIGHT**0.5
    return weights


def _refuse_overflow(layer: _Layer) -> None:
    for projection in projection_shapes(layer.dims):
        name = f"{layer.at}.{projection}"
        if layer.job.scheme.bits[f"{name}.weight"] == FP16:
            reach = layer.writer.encodings[name].scale * 32767
            if not reach <= torch.finfo(torch.float16).max:
                raise ZooError(
                    f"{name} reaches {reach / HEADROOM:.0f}, too near the most that fp16 holds, 65504. "
                    "Override it to 8 bits instead of 16."
                )
