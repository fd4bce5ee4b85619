"""Parallel work in whole pieces, each on one thread.

torch's own threads meet after every operation, which wastes most of a core when a compiler runs beside them. Whole
pieces do not wait for each other, and their results do not depend on how many cores there are.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import torch

from zoo.common.base.host import quantizing_threads

A = TypeVar("A")
B = TypeVar("B")

ONEDNN_FROM = 128  # rows and columns; under that, setting it up costs more than it gains


@contextmanager
def single_threaded_torch() -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def in_parallel(function: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """Results in the items' order."""
    with ThreadPoolExecutor(quantizing_threads(), initializer=torch.set_num_threads, initargs=(1,)) as threads:
        yield from threads.map(function, items)


def in_place(function: Callable[[torch.Tensor], torch.Tensor], matrix: torch.Tensor) -> None:
    """Replaces each slice of rows with its image, so that no second copy of the matrix is needed."""
    list(in_parallel(lambda rows: matrix[rows].copy_(function(matrix[rows])), row_ranges(matrix)))


def row_ranges(matrix: torch.Tensor, height: int | None = None) -> list[slice]:
    """Cuts a matrix into slices of rows, by default small enough to stay in the processor's cache."""
    height = height or max(1, (1 << 19) // matrix.shape[1])
    return [slice(start, min(start + height, len(matrix))) for start in range(0, len(matrix), height)]


def roughly_times_transposed(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """a @ b.T, in bfloat16 where the processor has that and is then over twice as fast. 4-bit noise hides its own."""
    if a.is_cpu and min(b.shape) >= ONEDNN_FROM and torch.cpu._is_avx512_bf16_supported():
        return torch.nn.functional.linear(a.bfloat16(), b.bfloat16()).float()
    return times_transposed(a, b)


def times_transposed(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """a @ b.T. On AMD processors oneDNN is twice as fast at it as MKL, which torch would use."""
    if a.is_cpu and not a.requires_grad and min(b.shape) >= ONEDNN_FROM and torch.backends.mkldnn.is_available():
        product: torch.Tensor = torch.ops.mkldnn._linear_pointwise(a, b, None, "none", [], "")
        return product
    return a @ b.T
