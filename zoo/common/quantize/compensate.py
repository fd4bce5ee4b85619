"""Error-compensated rounding: GPTQ's idea, aimed at the float model's output.

For inputs X, rounding errors E and the drift D that earlier rounding has left in the output, the loss is
|X E^T + D|^2. With X^T X = L L^T that is |E L + B|^2 and a constant, where B = D^T X L^-T. L is triangular, so from the
last column back each one can be rounded to cancel what the others, and the drift, have added to its term.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor

from zoo.common.base.encoding import Grid
from zoo.common.quantize.rounding import PIECE_ROWS, Matrix, choose_steps, round_in_pieces, round_matrix
from zoo.common.quantize.threads import in_parallel, roughly_times_transposed, row_ranges, times_transposed
from zoo.common.recipe.schema import FP16

WINDOWS_AT_ONCE = 4
GRAM_ROWS = 256
GROUP_COLUMNS = 512
RUN_COLUMNS = 32  # rounded one by one, between two matrix products
BLOCK_CANDIDATES = 4
MAX_BLOCK_SCALE = 16
MAX_DAMPING = 0.5
# Mending all of the drift fits the calibration text, at the cost of all other text.
DRIFT_SHARE = 0.4


@dataclass(frozen=True)
class Moments:
    order: Tensor  # the inputs, least important first, with each LPBQ block kept together
    lower: Tensor  # L, in that order
    drift: Tensor  # B^T, in that order


def measure(
    observe: Callable[[int], tuple[Tensor, Tensor]], windows: Sequence[int], *block_sizes: int | None
) -> Moments:
    """`observe` gives X and D of one window, a row per token. `block_sizes` are those of the matrices that read X."""
    tokens = 0
    for start in range(0, len(windows), WINDOWS_AT_ONCE):
        observed = zip(*in_parallel(observe, windows[start : start + WINDOWS_AT_ONCE]), strict=True)
        x, drift = (torch.cat([window.T for window in part], dim=1) for part in observed)
        if not tokens:
            gram, cross = x.new_zeros(len(x), len(x)), x.new_zeros(len(x), len(drift))
        _accumulate(gram, cross, x, drift)
        tokens += x.shape[1]
    del x, drift
    for rows in row_ranges(gram, GRAM_ROWS):
        gram[: rows.start, rows] = gram[rows, : rows.start].T
    energy = gram.diagonal().clone()
    order = _order(energy, block_sizes)
    for rows in row_ranges(gram):
        gram[rows] = gram[rows][:, order]
    gram, cross = gram[order], cross[order]
    # The fewer tokens there are for each input, the less their chance correlations are trusted.
    damping = min(0.01 + len(gram) / tokens, MAX_DAMPING)
    gram.diagonal().add_(damping * energy.mean().clamp(min=1e-20))
    lower = _cholesky(gram)
    solve = torch.linalg.solve_triangular
    solved = in_parallel(lambda columns: solve(lower, columns, upper=False), cross.split(PIECE_ROWS, dim=1))
    return Moments(order, lower, torch.cat(list(solved), dim=1) * DRIFT_SHARE)


def _accumulate(gram: Tensor, cross: Tensor, x: Tensor, drift: Tensor) -> None:
    def add(rows: slice) -> None:
        gram[rows, : rows.stop] += times_transposed(x[rows], x[: rows.stop])  # one triangle is enough
        cross[rows] += roughly_times_transposed(x[rows], drift)

    list(in_parallel(add, row_ranges(gram, GRAM_ROWS)[::-1]))


def _cholesky(gram: Tensor) -> Tensor:
    """In place, and by blocks: torch's own would run on one thread, and needs a second matrix as large."""
    for block in row_ranges(gram, GROUP_COLUMNS):
        gram[block, block], gram[block, block.stop :] = torch.linalg.cholesky(gram[block, block]), 0
        rest = gram[block.stop :, block.stop :]
        below = gram[block.stop :, block]
        panel = torch.linalg.solve_triangular(gram[block, block], below.T, upper=False).T.contiguous()
        gram[block.stop :, block] = panel

        def update(rows: slice, rest: Tensor = rest, panel: Tensor = panel) -> None:
            rest[rows, : rows.stop] -= times_transposed(panel[rows], panel[: rows.stop])

        list(in_parallel(update, row_ranges(rest, GROUP_COLUMNS)[::-1]))
    return gram


def _order(energy: Tensor, block_sizes: Sequence[int | None]) -> Tensor:
    """What is rounded first can be made up for by the most columns, so that is the most important."""
    order, outer = torch.arange(len(energy), device=energy.device), len(energy)
    for size in sorted({size or 1 for size in (*block_sizes, 1)}, reverse=True):
        blocks = order.view(-1, outer // size, size)
        ranks = energy[blocks].sum(2, keepdim=True).argsort(dim=1, stable=True)
        order, outer = blocks.take_along_dim(ranks, dim=1).flatten(), size
    return order


def round_compensated(
    weight: Tensor, moments: Moments, drift_of_inputs: bool, bits: int, block_size: int | None, given: Grid | None
) -> Matrix:
    """`drift_of_inputs` says that D was measured before the matrix, not after."""
    if bits == FP16:
        return round_matrix(weight, bits, None)

    def rounded(rows: slice) -> Matrix:
        scale, block_scale = choose_steps(weight, rows, bits, block_size, given)
        drift = times_transposed(moments.drift, weight[rows]) if drift_of_inputs else moments.drift[:, rows].clone()
        codes = _sweep(weight[rows], moments, drift, bits, scale[:, 0], block_scale, search=given is None)
        return Matrix(codes, bits, scale, block_scale)

    return round_in_pieces(rounded, weight)


def _sweep(
    weight: Tensor, moments: Moments, owed: Tensor, bits: int, scale: Tensor, block_scale: Tensor | None, search: bool
) -> Tensor:
    """The codes. With `search`, each of `block_scale` is chosen anew, in place, when its block is reached."""
    order, lower = moments.order, moments.lower
    # From here on a row is an input, so that each step works on memory that lies together.
    errors = weight.T[order]
    codes = torch.empty_like(errors, dtype=torch.int8)
    width = RUN_COLUMNS if block_scale is None else len(order) // block_scale.shape[1]
    # AIMET takes a channel's scale to be a sixteenth of its largest block's, so that block keeps its 16.
    anchors = None if block_scale is None else block_scale.int().argmax(1)
    edges = [*range(0, len(order), width), len(order)]
    # Errors reach the inputs before them a group of runs at a time, which makes the products large enough to be quick.
    group_end = len(order)
    for start, end in reversed(list(pairwise(edges))):
        if group_end - end >= GROUP_COLUMNS:
            group = slice(end, group_end)
            owed[:end] += times_transposed(lower[group, :end].T.contiguous(), errors[group].T.contiguous())
            group_end = end
        run, recent = slice(start, end), slice(end, group_end)
        weights, triangle = errors[run].clone(), lower[run, run] / lower[run, run].diagonal()
        targets = owed[run].addmm_(lower[recent, run].T, errors[recent]) / lower[run, run].diagonal()[:, None] + weights
        steps = scale
        if block_scale is not None and anchors is not None:
            block = int(order[start]) // width
            if search:
                best = _best_block_scale(weights, targets, triangle, lower[run, run].diagonal(), scale)
                block_scale[:, block] = best.masked_fill_(anchors == block, MAX_BLOCK_SCALE)
            steps = scale * block_scale[:, block]
        codes[run], errors[run] = _round_run(weights, targets, triangle, steps, bits)
    return codes[order.argsort()].T.contiguous()


def _round_run(weights: Tensor, targets: Tensor, triangle: Tensor, steps: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """The codes and the errors of a few inputs."""
    top = 2 ** (bits - 1) - 1
    weights, codes = weights / steps, targets / steps
    errors = torch.zeros_like(weights)
    for feedback, code, weight, error in reversed(list(zip(triangle.T, codes, weights, errors, strict=True))):
        torch.sub(weight, code.addmv_(errors.T, feedback).round_().clamp_(-top - 1, top), out=error)
    return codes, errors.mul_(steps)


def _best_block_scale(weights: Tensor, targets: Tensor, triangle: Tensor, importance: Tensor, scale: Tensor) -> Tensor:
    """Rounds the block with each candidate, compensation and all, and keeps the one that loses least."""
    unclipped = (torch.maximum(targets.amax(0) / 7, targets.amin(0) / -8) / scale).ceil().clamp(max=MAX_BLOCK_SCALE)
    candidates = torch.stack([(unclipped - less).clamp(min=1) for less in range(BLOCK_CANDIDATES)])
    weights, targets = weights.repeat(1, BLOCK_CANDIDATES), targets.repeat(1, BLOCK_CANDIDATES)
    _, errors = _round_run(weights, targets, triangle, (candidates * scale).flatten(), 4)
    losses = importance.square() @ (targets - weights).addmm_(triangle.T, errors).square_()
    return candidates.gather(0, losses.view_as(candidates).argmin(0, keepdim=True))[0]
