"""Quick compensated rounding, which knows only the few directions that hold most of a matrix's input.

Half of a normalized residual stream can be one constant direction, and the first token gives the down projection a few
huge inputs. Nearest rounding spreads its error evenly, so these two take nearly all of it to the output.

With X^T X taken as U U^T and a diagonal D, the errors made so far matter only through their product with U. So each run
of inputs is rounded at once, after a shift that is its share of cancelling that product.
"""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor

from zoo.common.base.encoding import Grid
from zoo.common.quantize.rounding import Matrix, choose_steps, round_in_pieces, round_matrix
from zoo.common.recipe.schema import FP16

RANK = 32
RUNS = 48
ALONE = 32  # the first inputs are each a run, since only one huge input can make up for another
DAMPING = 0.3


@dataclass(frozen=True)
class Sketch:
    energy: Tensor  # of each input
    order: Tensor  # the inputs, with first those that need the most others to make up for them
    directions: Tensor  # U, in that order
    shifts: Tensor  # what the errors' product with U takes from each weight, in that order


def sketch(x: Tensor) -> Sketch:
    """`x` has a row per token."""
    rank = max(1, min(RANK, min(x.shape) // 4))
    # One step of subspace iteration, from evenly spaced tokens and not from noise, so that it needs no seed.
    tokens = torch.linalg.qr(x @ torch.linalg.qr(x[:: len(x) // rank][:rank].T).Q).Q
    directions = x.T @ tokens
    rest = torch.addmm(x, tokens, directions.T, alpha=-1).square_().sum(0).double()
    energy = x.square().sum(0)
    # Where the directions hold everything, as of very little text, the rest must still be more than rounding noise.
    rest += (DAMPING * rest.mean() + 1e-10 * energy.mean()).clamp(min=1e-30)
    order = (directions.square().sum(1) / rest).argsort(descending=True, stable=True)
    exact = directions[order].double()
    shifts = exact / rest[order, None]
    reach = torch.diag(exact.new_ones(rank))  # how well the inputs from here on can cancel each direction
    for run in reversed(_runs(len(order))):
        reach += exact[run].T @ shifts[run]
        shifts[run] = torch.linalg.solve(reach, shifts[run].T).T
    return Sketch(energy, order, directions[order], shifts.float())


def round_sketched(weight: Tensor, inputs: Sketch, bits: int, block_size: int | None, given: Grid | None) -> Matrix:
    if bits == FP16:
        return round_matrix(weight, bits, None)
    top, blocks, places = 2 ** (bits - 1) - 1, inputs.order // (block_size or 1), inputs.order.argsort()

    def rounded(rows: slice) -> Matrix:
        scale, block_scale = choose_steps(weight, rows, bits, block_size, given, inputs.energy)
        steps = scale if block_scale is None else scale * block_scale
        weights = weight[rows].gather(1, inputs.order.expand(len(scale), -1))
        owed, codes = weights.new_zeros(len(scale), inputs.directions.shape[1]), []
        for run in _runs(len(inputs.order)):
            step = steps.gather(1, blocks[run].expand(len(scale), -1)) if block_size else steps
            wanted = torch.addmm(weights[:, run], owed, inputs.shifts[run].T, alpha=-1)
            codes.append(wanted.div_(step).round_().clamp_(-top - 1, top).to(torch.int8))
            owed.addmm_(wanted.mul_(step).sub_(weights[:, run]), inputs.directions[run])
        return Matrix(torch.cat(codes, 1).gather(1, places.expand(len(scale), -1)), bits, scale, block_scale)

    return round_in_pieces(rounded, weight)


def _runs(inputs: int) -> list[slice]:
    width = 16 * max(1, inputs // (16 * RUNS))
    edges = sorted({*range(min(ALONE, inputs)), *range(0, inputs, width), inputs})
    return [slice(start, end) for start, end in pairwise(edges)]
