"""How much KL each tensor's rounding costs, from one pass forwards and one back, a layer in memory at a time.

With labels drawn from the model's own predictions, a small error d in a tensor whose gradient is g costs (g . d)^2 / 2.
Rows are rounded apart, so their terms are squared apart: what they would add to each other is only noise.
Matrices are rounded as at --effort fast. Most of nearest rounding's error is of a kind that every export cancels.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from zoo.common.base.units import evenly
from zoo.common.llm.model import layers
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.weights import HEAD, dims_at
from zoo.common.llm.quantize.blocks import embedded_windows, head_slices
from zoo.common.llm.quantize.calibration import Activations, basis, layer_inputs, pass_on_caches
from zoo.common.llm.quantize.fold import Folding, scale_scores
from zoo.common.llm.quantize.job import Calibration
from zoo.common.llm.quantize.layer import folded, layer_weights, sketch_windows
from zoo.common.llm.scheme import IN_BLOCKS, SENSITIVITY_TOKENS, Sensitivity, sensitivity_windows
from zoo.common.progress import MEASURING, Progress
from zoo.common.quantize.eager import EagerOps, Seen, TracedOps, Weights
from zoo.common.quantize.ranges import Ranges
from zoo.common.quantize.sketch import Sketch, round_sketched
from zoo.common.quantize.threads import in_parallel, single_threaded_torch, times_transposed

GRADIENT = "gradient"
SKETCH_WINDOWS = 8
# What follows a lone first token is easily upset and seldom asked for, and in windows this short it would rule.
FIRST_PREDICTION = 0.5

Offered = Mapping[str, int] | None  # matrices to measure with that LPBQ block too


@single_threaded_torch()
def measure_sensitivity(job: Calibration, scratch: Path, progress: Progress, offered: Offered = None) -> Sensitivity:
    dims = job.tensors.dims
    windows = [window[:SENSITIVITY_TOKENS] for window in evenly(job.windows, sensitivity_windows(dims))]
    job = replace(job, windows=windows, scheme=replace(job.scheme, effort="fast", calibration_windows=len(windows)))
    points = [Activations(scratch / str(index), job) for index in range(dims.layers + 1)]
    progress.begin(MEASURING, 4 * dims.layers)
    for point in points:
        point.folder.mkdir()
    for index, hidden in enumerate(embedded_windows(job)):
        points[0].write(index, hidden)
    for layer in range(dims.layers):
        _forwards(job, layer_name(layer), points[layer], points[layer + 1])
        progress.advance(MEASURING)
    sensitivity = _head(job, offered, points[-1])
    for layer in reversed(range(dims.layers)):
        sensitivity |= _backwards(job, offered, layer_name(layer), points[layer], points[-1])
        progress.advance(MEASURING, 3)
    return {name: total / (2 * len(windows) * len(windows[0])) for name, total in sensitivity.items()}


def _forwards(job: Calibration, at: str, inputs: Activations, outputs: Activations) -> None:
    """With the checkpoint's own weights, which is quicker than folding them and gives the same result."""
    dims, weights = dims_at(job.tensors.dims, at), layer_weights(job, at)
    if dims.layer(0).mixer == "attention":
        scale_scores(Folding(weights, at), dims)
    if job.tensors.dims.shared_layers:  # which must have the keys and values that the pass back will expect
        weights = folded(job, at, inputs).weights
        pass_on_caches(weights, at, inputs, outputs)

    def run(index: int) -> None:
        where = layer_inputs(inputs, at, index)
        if where.deepstack is not None:
            where = replace(where, deepstack=basis(job).unrotate(where.deepstack))
        leaving, _ = layers.layer(EagerOps(weights), dims, at, basis(job).unrotate(inputs.read(index)), where)
        outputs.write(index, basis(job).rotate(leaving))

    list(in_parallel(run, inputs.indices))


def _head(job: Calibration, offered: Offered, last: Activations) -> Sensitivity:
    """Writes the gradients beside the last activations. The vocabulary is never in memory whole."""
    dims, name = job.tensors.dims, f"{HEAD}.weight"
    hidden = torch.cat([last.read(index)[0] for index in last.indices]).requires_grad_()
    normed = torch.nn.functional.rms_norm(hidden, (dims.hidden,), eps=dims.eps)
    x, random = normed.detach(), torch.Generator().manual_seed(0)
    total = x.new_full((len(x), 1), -torch.inf)
    # For each token: the head's row, and that row's rounding error, on average and at the drawn label.
    blocks, reading = _blocks(job, offered, name, dims.hidden), sketch_windows(last.sample(SKETCH_WINDOWS), dims.eps)
    mean, drawn = x.new_zeros(len(x), dims.hidden + len(blocks)), x.new_zeros(len(x), dims.hidden + len(blocks))
    for part, weight in head_slices(job):
        weight.mul_(dims.logit_cap or 1)  # the cap itself is left out
        errors = _errors(job, offered, name, weight, reading)
        for error in errors.values():
            error[: max(0, job.scheme.common_rows - part.start)] = 0
        draws = torch.rand(len(x), 2, generator=random).to(x)

        def fold_in(rows: slice, weight: Tensor = weight, errors: Weights = errors, draws: Tensor = draws) -> None:
            logits, *shifts = (times_transposed(x[rows], matrix) for matrix in (weight, *errors.values()))
            here = logits.logsumexp(1, keepdim=True)
            chances, total[rows] = (logits - here).exp_(), torch.logaddexp(total[rows], here)
            share = (here - total[rows]).exp()
            expected = ((chances * shift).sum(1, keepdim=True) for shift in shifts)
            mean[rows].lerp_(torch.cat([chances @ weight, *expected], 1), share)
            labels = (chances.cumsum(1) < draws[rows, :1]).sum(1, keepdim=True).clamp(max=len(weight) - 1)
            picked = torch.cat([weight[labels[:, 0]], *(shift.gather(1, labels) for shift in shifts)], 1)
            drawn[rows] = torch.where(draws[rows, 1:] <= share, picked, drawn[rows])

        list(
            in_parallel(
                fold_in, [slice(start, start + SENSITIVITY_TOKENS) for start in range(0, len(x), SENSITIVITY_TOKENS)]
            )
        )
    (gradient,) = torch.autograd.grad(normed, hidden, (mean - drawn)[:, : dims.hidden])
    for index, window in enumerate(gradient.split(len(job.windows[0]))):
        window[0] *= FIRST_PREDICTION
        last.write(index, window[None], GRADIENT)
    return dict(zip(blocks, (mean - drawn)[:, dims.hidden :].square().sum(0).tolist(), strict=True))


def _backwards(job: Calibration, offered: Offered, at: str, inputs: Activations, gradients: Activations) -> Sensitivity:
    dims, scheme = job.tensors.dims, job.scheme
    weights = folded(job, at, inputs).weights
    sketches = _sketches(job, at, weights, inputs)
    errors = {name: _errors(job, offered, name, weights[name], read) for name, read in sketches.items()}

    def run(index: int) -> tuple[Seen, Sensitivity, Sensitivity]:
        ops, hidden = TracedOps(weights), inputs.read(index).requires_grad_()
        leaving = layers.layer(ops, dims, at, hidden, layer_inputs(inputs, at, index))[0]
        ops.results = [(name, result) for name, result in ops.results if result.requires_grad]
        wanted = [hidden, *(result for _, result in ops.results)]
        entering, *found = torch.autograd.grad(leaving, wanted, gradients.read(index, GRADIENT), materialize_grads=True)
        gradients.write(index, entering, GRADIENT)
        by_name: dict[str, Tensor] = {}
        energies: Sensitivity = defaultdict(float)
        for (name, _), gradient in zip(ops.results, found, strict=True):
            by_name[f"{name}.weight"] = gradient
            energies[name] += float(gradient.square().sum())
        of_matrices = {
            form: float((times_transposed(x.detach(), error) * by_name[name]).square().sum())
            for name, (x, _) in ops.linears.items()
            for form, error in errors[name].items()
        }
        return ops.seen, of_matrices, energies

    ranges, sensitivity, energy = Ranges(scheme.kv_bits), defaultdict[str, float](float), defaultdict[str, float](float)
    for seen, of_matrices, energies in in_parallel(run, inputs.indices):
        ranges.add(seen)
        for totals, part in ((sensitivity, of_matrices), (energy, energies)):
            for name, value in part.items():
                totals[name] += value
    # An activation's rounding error is spread evenly over its step.
    encodings = ranges.encodings()
    return sensitivity | {name: total * encodings[name].scale ** 2 / 12 for name, total in energy.items()}


def _sketches(job: Calibration, at: str, weights: Weights, inputs: Activations) -> dict[str, Sketch]:
    """Sketches each matrix's input. Those that read the same one share a sketch."""

    def read(index: int) -> dict[str, Tensor]:
        ops, where = TracedOps(weights), layer_inputs(inputs, at, index)
        layers.layer(ops, job.tensors.dims, at, inputs.read(index), where)
        return {name: x for name, (x, _) in ops.linears.items()}

    windows = list(in_parallel(read, job.sample(SKETCH_WINDOWS)))
    readers = {id(x): name for name, x in windows[0].items()}
    sketches = {key: sketch_windows([window[name] for window in windows]) for key, name in readers.items()}
    return {name: sketches[id(x)] for name, x in windows[0].items()}


def _blocks(job: Calibration, offered: Offered, name: str, inputs: int) -> dict[str, int | None]:
    """The forms of a matrix that are measured, by their names in `Sensitivity`."""
    own = {name: job.scheme.block_for(name, inputs)}
    return own | {name + IN_BLOCKS: offered[name]} if offered and name in offered else own


def _errors(job: Calibration, offered: Offered, name: str, weight: Tensor, inputs: Sketch) -> Weights:
    return {
        form: round_sketched(weight, inputs, job.scheme.bits[name], block, None)
        .dequantize(into=torch.empty_like(weight))
        .sub_(weight)
        for form, block in _blocks(job, offered, name, weight.shape[1]).items()
    }
