"""Compensated rounding in which rows also make up for each other: YAQA's idea.

What reads a matrix's outputs can be far more sensitive along some directions than along others. With G the covariance
of its gradients, the loss is the trace of E^T G E X^T X. So the rows are rounded in stages, and each stage first moves
to cancel, as G sees them, the errors of the stages before it.
"""

from dataclasses import replace

import torch
from torch import Tensor

from zoo.common.base.encoding import Grid
from zoo.common.quantize.compensate import Moments, round_compensated
from zoo.common.quantize.rounding import Matrix, stack_rows
from zoo.common.quantize.threads import row_ranges, times_transposed

STAGES = 8
DAMPING = 0.05


def round_across_rows(
    weight: Tensor, moments: Moments, covariance: Tensor, block_size: int | None, given: Grid | None
) -> Matrix:
    """Rounds to 4 bits. `covariance` has a G for each group of rows, and `moments` the drift of the inputs."""
    groups, size, _ = covariance.shape
    mending = torch.linalg.solve_triangular(moments.lower.T, moments.drift, upper=True)[moments.order.argsort()]
    wanted = weight + times_transposed(weight, mending)
    energy = covariance.diagonal(dim1=1, dim2=2)
    order = (energy * wanted.square().sum(1).view(groups, size)).argsort(stable=True)
    damped = covariance + (DAMPING * energy + 1e-6 * energy.mean() + 1e-30).diag_embed()
    lower = torch.linalg.cholesky(damped.take_along_dim(order[..., None], 1).take_along_dim(order[:, None], 2))
    rows = order + size * torch.arange(groups, device=order.device)[:, None]
    errors, parts, places = wanted[rows], [], []
    for stage in reversed(row_ranges(lower[0], -(-size // STAGES))):
        owed = lower[:, stage.stop :, stage].mT @ errors[:, stage.stop :]
        targets = errors[:, stage] + torch.linalg.solve_triangular(lower[:, stage, stage].mT, owed, upper=True)
        places.append(own := rows[:, stage].flatten())
        mended = replace(moments, drift=weight.new_zeros(weight.shape[1], len(own)))
        grid = given.rows(own.tolist()) if given else None
        parts.append(round_compensated(targets.flatten(0, 1), mended, False, 4, block_size, grid))
        errors[:, stage] -= parts[-1].dequantize(into=targets.new_empty(len(own), weight.shape[1])).view_as(targets)
    return stack_rows(parts).rows(torch.cat(places).argsort())
