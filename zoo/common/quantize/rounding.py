"""Weights to integers, with AIMET's quantizers."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from aimet_torch.quantization.affine import GroupedBlockQuantizeDequantize, quantize
from aimet_torch.quantization.encoding_analyzer import MinMaxEncodingAnalyzer
from torch import Tensor

from zoo.common.base.encoding import Encoding, Grid, span
from zoo.common.quantize.threads import in_parallel, row_ranges
from zoo.common.recipe.schema import FP16

# Fractions of the min-max range to try at 4 bits, where clipping a few weights buys finer steps for all the rest.
CHANNEL_CLIPS = (1.0, 0.85, 0.75, 0.67, 0.6, 0.53, 0.46, 0.38)
BLOCK_CLIPS = (1.0, 0.93, 0.86, 0.79)
PIECE_ROWS = 512


@dataclass(frozen=True)
class Matrix:
    """weight = codes * scale, and times its block's `block_scale` with LPBQ."""

    codes: Tensor  # int8 or float16 [outputs, inputs]
    bits: int
    scale: Tensor  # float32 [outputs, 1]
    block_scale: Tensor | None  # uint8 [outputs, blocks], from 1 to 16

    def dequantize(self, into: Tensor) -> Tensor:
        steps = self.scale if self.block_scale is None else self.scale * self.block_scale
        into.copy_(self.codes).view(*steps.shape, -1).mul_(steps[..., None])
        return into

    def rows(self, indices: Tensor) -> "Matrix":
        blocks = None if self.block_scale is None else self.block_scale[indices]
        return Matrix(self.codes[indices], self.bits, self.scale[indices], blocks)


def stack_rows(parts: list[Matrix]) -> Matrix:
    block_scales = [part.block_scale for part in parts if part.block_scale is not None]
    codes, scale = torch.cat([part.codes for part in parts]), torch.cat([part.scale for part in parts])
    return Matrix(codes, parts[0].bits, scale, torch.cat(block_scales) if block_scales else None)


def round_in_pieces(rounded: Callable[[slice], Matrix], weight: Tensor) -> Matrix:
    """For rounding that goes through the inputs in turn, and needs many rows to make each turn worth its call."""
    pieces = 2 * -(-len(weight) // (4 * PIECE_ROWS))
    return stack_rows(list(in_parallel(rounded, row_ranges(weight, -(-len(weight) // pieces)))))


def round_matrix(weight: Tensor, bits: int, block_size: int | None, given: Grid | None = None) -> Matrix:
    """Rounds each weight to its nearest code."""
    if bits == FP16:
        return Matrix(weight.half(), bits, weight.new_ones(len(weight), 1), None)

    def rounded(rows: slice) -> Matrix:
        scale, block_scale = choose_steps(weight, rows, bits, block_size, given)
        steps = (scale if block_scale is None else scale * block_scale)[..., None]
        grouped, top = weight[rows].reshape(*steps.shape[:2], -1), 2 ** (bits - 1) - 1
        codes = quantize(grouped, steps, torch.zeros_like(steps), qmin=-top - 1, qmax=top)
        return Matrix(codes.flatten(1).to(torch.int8), bits, scale, block_scale)

    return stack_rows(list(in_parallel(rounded, row_ranges(weight))))


def choose_steps(
    weight: Tensor, rows: slice, bits: int, block_size: int | None, given: Grid | None, energy: Tensor | None = None
) -> tuple[Tensor, Tensor | None]:
    """`Matrix.scale` and `Matrix.block_scale` of some rows. With each input's `energy`, clipping spares the loud."""
    if given is not None:
        blocks = None if given.block_scale is None else torch.tensor(given.block_scale[rows]).to(weight).byte()
        return torch.tensor(given.scale[rows]).to(weight)[:, None], blocks
    grouped = weight[rows].unflatten(1, (-1, block_size or weight.shape[1]))
    sizes = 1 if energy is None else energy.sqrt().view(grouped.shape[1:])
    clips = (1.0,) if bits != 4 else BLOCK_CLIPS if block_size else CHANNEL_CLIPS
    steps = torch.cat([_best_steps(grouped[part], bits, clips, sizes) for part in row_ranges(weight[rows])])[..., 0]
    return _as_lpbq(steps, block_size) if block_size else (steps, None)


def _best_steps(grouped: Tensor, bits: int, clips: tuple[float, ...], sizes: Tensor | float) -> Tensor:
    top = 2 ** (bits - 1) - 1
    _, high = MinMaxEncodingAnalyzer((*grouped.shape[:2], 1)).compute_dynamic_encodings(grouped, 2**bits - 1, True)
    candidates: Tensor = torch.stack([high / top * clip for clip in clips])
    if len(clips) == 1:
        return candidates[0]
    rounded = ((grouped / steps).round_().clamp_(-top - 1, top).mul_(steps) for steps in candidates)
    errors = [weights.sub_(grouped).mul_(sizes).norm(dim=-1, keepdim=True) for weights in rounded]
    return candidates.gather(0, torch.stack(errors).argmin(0, keepdim=True))[0]


def _as_lpbq(steps: Tensor, block_size: int) -> tuple[Tensor, Tensor]:
    """Writes each block's step as a small integer times its channel's."""
    quantizer = GroupedBlockQuantizeDequantize(
        tuple(steps.shape), 4, symmetric=True, decompressed_bw=8, block_size=(1, block_size), block_grouping=(1, -1)
    )
    quantizer.set_range(steps.cpu() * -8, steps.cpu() * 7)
    encoding = quantizer.get_encodings()
    return encoding.per_channel_scale.detach().to(steps), encoding.per_block_int_scale.detach().to(steps).byte()


def table_encoding(low: float, high: float, bits: int = 16) -> Encoding:
    """Returns the encoding of what has one scale for all its values: the embedding, gains and biases."""
    low, high = min(low, 0.0), max(high, 0.0)
    return span(low, high if high > low else 1.0, bits)


def round_table(table: Tensor, encoding: Encoding) -> Tensor:
    scale, offset = table.new_tensor(encoding.scale), table.new_tensor(-float(encoding.zero_point))
    codes: Tensor = quantize(table, scale, offset, qmin=0, qmax=2**encoding.bits - 1)
    return codes.cpu().to(getattr(torch, encoding.dtype))
