"""Rounding in which the rows of a head make up for each other."""

import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from zoo.common.quantize.across_rows import round_across_rows
from zoo.common.quantize.compensate import measure, round_compensated
from zoo.common.quantize.threads import single_threaded_torch

HEADS, HEAD_DIM, INPUTS = 3, 16, 64


@single_threaded_torch()
def loss_over_rows_apart(seed, block, spread):
    """The loss is read through each head's own matrix, whose singular values fall by `spread` in all."""
    random = torch.Generator().manual_seed(seed)
    weight = torch.randn(HEADS * HEAD_DIM, INPUTS, generator=random)
    x = torch.randn(2048, INPUTS, generator=random)
    turns = torch.linalg.qr(torch.randn(HEADS, HEAD_DIM, HEAD_DIM, generator=random))[0]
    readers = spread ** -torch.linspace(0, 1, HEAD_DIM)[:, None] * turns
    moments = measure(lambda _: (x, torch.zeros_like(x)), [0], block)
    together = round_across_rows(weight, moments, readers.mT @ readers, block, None)
    apart = round_compensated(weight, moments, True, 4, block, None)
    errors = [(one.dequantize(weight.clone()) - weight).view(HEADS, HEAD_DIM, INPUTS) for one in (together, apart)]
    return torch.div(*((readers @ error @ x.T).square().sum() for error in errors))


@settings(max_examples=10)
@given(st.integers(0, 99), st.sampled_from([None, 16]))
def test_errors_move_to_where_the_reader_is_deaf(seed, block):
    assert loss_over_rows_apart(seed, block, spread=30) < 0.7


@settings(max_examples=10)
@given(st.integers(0, 99), st.sampled_from([None, 16]))
def test_a_reader_that_hears_all_alike_loses_nothing(seed, block):
    assert loss_over_rows_apart(seed, block, spread=1) < 1.01
