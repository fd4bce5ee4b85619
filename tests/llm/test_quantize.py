"""What `--effort best` adds, mixed precision, fp16, and `--device`."""

import shutil
from dataclasses import replace
from itertools import pairwise

import numpy as np
import onnx
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import log_softmax

import zoo
from benchmarks.quality import TECHNIQUES, export_up_to
from tests.support import (
    CLOSE_DB,
    LLAMA,
    closeness,
    edited_weights,
    export,
    float_logits,
    hashes,
    needs_compiler,
)
from zoo.common import recipe as words
from zoo.common.llm.quantize import calibration, fold
from zoo.common.quantize.compensate import measure, round_compensated
from zoo.common.quantize.rounding import round_matrix
from zoo.common.recipe import Graph, Override, Quantization, Recipe
from zoo.common.recipe.render import render
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds


def recipe(*overrides, precision="w4a16", **choices):
    return Recipe(
        "toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), Quantization(precision, overrides=overrides, **choices)
    )


@settings(max_examples=20)
@given(st.integers(0, 99), st.integers(8, 70), st.sampled_from([(4, None), (4, 16), (4, 32), (8, None)]))
def test_compensation_beats_the_nearest_code_on_inputs_that_it_never_saw(seed, outputs, form):
    random = torch.Generator().manual_seed(seed)
    mixing, weight = (
        torch.randn(96, 96, generator=random) * 0.93 ** torch.arange(96)[:, None],
        torch.randn(outputs, 96, generator=random),
    )
    seen, unseen = torch.randn(2, 2000, 96, generator=random) @ mixing
    moments = measure(lambda _: (seen, torch.zeros_like(seen)), [0], form[1])
    ours, nearest = round_compensated(weight, moments, True, *form, None), round_matrix(weight, *form)
    errors = [(unseen @ (m.dequantize(torch.empty_like(weight)) - weight).T).norm() for m in (ours, nearest)]
    assert errors[0] < 0.8 * errors[1]
    assert -(2 ** (form[0] - 1)) <= int(ours.codes.min()) <= int(ours.codes.max()) < 2 ** (form[0] - 1)
    assert form[1] is None or ((ours.block_scale.amax(1) == 16).all() and ours.block_scale.min() >= 1)


OWN_BLOCKS = (
    Override("lm_head.weight", 4, block_size="channel"),
    Override("k_proj.weight", 4, block_size=16),
    Override("down_proj.weight", 4, layers=(1,), block_size=64),
)


@needs_compiler
def test_a_matrix_can_have_a_block_of_its_own(checkpoint, tmp_path):
    own = recipe(*OWN_BLOCKS, block_size=32, size_budget=0)
    mixed = export(checkpoint, tmp_path / "mixed", own, aimet=True, effort="best")
    graph = onnx.load(mixed.folder / mixed.manifest.chunks[0].graphs[0].file).graph
    blocks = {node.input[0]: a.i for node in graph.node for a in node.attribute if a.name == "block_size"}
    names = ["layers.0.q_proj", "layers.0.k_proj", "layers.0.down_proj", "layers.1.down_proj", "lm_head"]
    assert [blocks.get(f"{name}.weight") for name in names] == [32, 16, 32, 64, None]
    nearest = export(checkpoint, tmp_path / "nearest", own, skip_validate=False)
    assert zoo.validate(mixed.folder, "htp", windows=8).kl < 0.75 * nearest.verdict.kl
    again = export(checkpoint, tmp_path / "again", encodings=mixed.folder / "aimet", effort="best")
    assert hashes(again.folder / "onnx") == hashes(mixed.folder / "onnx")
    assert zoo.plan(recipe(*OWN_BLOCKS), soc="sa8295").settings.scheme.own_blocks == {}


@pytest.mark.parametrize(
    ("override", "block_size", "message"),
    [
        (Override("lm_head.weight", 8, block_size=32), None, "is for 4 bits"),
        (Override("lm_head.weight", 4, block_size=0), None, 'or "channel"'),
        (Override("lm_head.weight", 4, block_size=32), 48, "each must divide the next"),
    ],
)
def test_a_block_that_cannot_be_used_is_refused(override, block_size, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan(recipe(override, block_size=block_size))


def test_drift_in_the_input_is_partly_mended():
    x, weight = torch.randn(3000, 32, generator=torch.Generator().manual_seed(0)), torch.eye(32)
    moments = measure(lambda _: (0.8 * x, 0.2 * x), [0], None)
    mended = round_compensated(weight.roll(1, 1) + 2 * weight, moments, True, 8, None, None).dequantize(
        torch.empty(32, 32)
    )
    assert 1.05 < mended.roll(-1, 1).diagonal().mean() < 1.25


def test_best_is_closer_to_transformers_than_fast(checkpoint, tmp_path):
    options = {"skip_validate": False, "size_budget": 0}
    fast, best = (
        export(checkpoint, tmp_path / e, recipe(block_size=32), effort=e, **options).verdict.kl
        for e in ("fast", "best")
    )
    assert best < 0.75 * fast


def test_a_huge_input_of_the_down_projection_is_tamed(checkpoint, tmp_path, monkeypatch):
    planted = shutil.copytree(checkpoint, tmp_path / "planted")
    with edited_weights(planted) as tensors:  # the same function, with one channel 10,000 times as large
        tensors["model.layers.0.mlp.up_proj.weight"][5] *= 1e4
        tensors["model.layers.0.mlp.down_proj.weight"][:, 5] /= 1e4
    tamed = closeness(planted, export(planted, tmp_path / "a").folder)
    monkeypatch.setattr(fold, "smooth_feed_forward", lambda *_: None)
    assert tamed > CLOSE_DB > closeness(planted, export(planted, tmp_path / "b", cache_dir=tmp_path).folder) + 5


@pytest.fixture
def fragile(checkpoint, tmp_path):
    """Layer 1's down projection carries most of what reaches the head, and layer 0 almost nothing."""
    folder = shutil.copytree(checkpoint, tmp_path / "fragile")
    with edited_weights(folder) as tensors:
        for name in ("0.mlp.down_proj", "0.self_attn.o_proj", "1.self_attn.o_proj"):
            tensors[f"model.layers.{name}.weight"] *= 0.01
        tensors["model.layers.1.mlp.down_proj.weight"] *= 10
    return folder


def test_the_budget_goes_to_the_harmful_and_the_choice_can_be_pasted(fragile, tmp_path):
    pinned = (Override("lm_head.weight", 8), Override("gate_proj.weight", 4))
    mixed = export(fragile, tmp_path / "mixed", recipe(*pinned), size_budget="8K", kv_bits=8)
    wide = {name for name, bits in mixed.manifest.options["weight_bits"].items() if bits == 8}
    assert wide == {"lm_head.weight", "layers.1.up_proj.weight", "layers.1.down_proj.weight"}
    plain = export(fragile, tmp_path / "plain", recipe(*pinned))
    assert closeness(fragile, mixed.folder) > closeness(fragile, plain.folder) + 2

    pasted = eval(f"dict({mixed.advice[1].strip()})", vars(words))
    again = export(fragile, tmp_path / "again", Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), **pasted))
    assert (hashes(again.folder / "onnx"), again.advice) == (hashes(mixed.folder / "onnx"), ())


def test_the_budget_buys_blocks_where_they_do_most_and_only_on_a_chip_with_them(fragile, tmp_path):
    with edited_weights(fragile) as tensors:  # blocks help only rows whose parts differ in size, and are not rotated
        tensors["model.layers.1.mlp.down_proj.weight"][:, 64:] *= 0.1

    def mixed(name, **options):
        own = recipe(Override("lm_head.weight", 8), block_size=32, online_hadamard=False)
        return export(fragile, tmp_path / name, own, block_size="channel", kv_bits=8, **options)

    plain, blocks, older = (
        mixed("plain"),
        mixed("blocks", size_budget=1100),
        mixed("old", size_budget=1100, soc="888"),
    )
    assert blocks.manifest.options["own_block_sizes"] == {"layers.1.down_proj.weight": 16}
    assert (blocks.manifest.options["lpbq_block_size"], older.manifest.options["own_block_sizes"]) == (None, {})
    assert closeness(fragile, blocks.folder) > closeness(fragile, plain.folder)
    pasted = eval(f"dict({blocks.advice[1].strip()})", vars(words))
    again = export(fragile, tmp_path / "again", Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), **pasted))
    assert hashes(again.folder / "onnx") == hashes(blocks.folder / "onnx")


def test_an_override_of_many_layers_is_printed_on_one_line():
    printed = render(Override("k_proj.weight", 8, (*range(1, 25), 28, 29)))
    assert printed == 'Override(pattern="k_proj.weight", bits=8, layers=(*range(1, 25), 28, 29))'


@settings(derandomize=True, deadline=None)
@given(st.sets(st.integers(-16, 16), max_size=4))
def test_printed_layers_read_back_the_same(left_out):
    layers = tuple(layer for layer in range(-16, 17) if layer not in left_out)
    assert eval(render(layers)) == layers


def test_the_cache_is_widened_where_the_chip_and_the_user_allow(checkpoint, tmp_path):
    def width(**options):
        return export(checkpoint, tmp_path, recipe(precision="w8a16"), **options).manifest.options["kv_bits"]

    assert (width(size_budget="50%"), width(size_budget=0)) == (16, 8)
    for options in ({"size_budget": "1K"}, {"soc": "8295"}, {"kv_bits": 8}):
        with pytest.raises(zoo.Refused, match=r"--size-budget \S+ has no effect"):
            width(**{"size_budget": "50%"} | options)


def test_a_failed_gate_names_the_worst_tensor_and_its_cost(fragile, tmp_path, monkeypatch):
    monkeypatch.setitem(DEFAULT_THRESHOLDS, "w8a16", Thresholds(1e-4, 0, 9))
    with pytest.raises(zoo.GateFailed) as caught:
        export(
            fragile,
            tmp_path / "out",
            recipe(Override("down_proj.weight", 4, (1,)), precision="w8a16"),
            skip_validate=False,
        )
    worst, remedies = caught.value.exported.advice
    name, estimate = worst.partition("KL: ")[2].split(",")[0].split()
    assert name == "layers.1.down_proj.weight"
    assert 'Override(pattern="down_proj.weight", bits=8, layers=(1,))' in remedies
    model = zoo.load(tmp_path / "out", allow_failed=True)
    # The estimate is for text. Random tokens meet errors that the rounding has moved out of text's way.
    ids = model.tokenizer.encode("The ferry leaves at noon, and the harbour is calm.")[:48]
    expected, actual = (log_softmax(x, 1) for x in (float_logits(fragile, ids), model.logits(ids)))
    assert 0.5 < float(estimate.strip("()")) / (np.exp(expected) * (expected - actual)).sum(1).mean() < 2


@pytest.mark.parametrize("backend", ["cpu", pytest.param("htp", marks=needs_compiler)])
def test_blocks_in_fp16_are_closer_than_at_four_bits(checkpoint, tmp_path, backend):
    found = []
    for halves in ((), ("attention",), ("attention", "feed_forward")):
        overrides = [Override("lm_head.weight", 8), *(Override(half, 16) for half in halves)]
        found.append(
            closeness(
                checkpoint,
                export(checkpoint, tmp_path, recipe(*overrides, kv_bits=16, embedding_bits=16)).folder,
                backend,
            )
        )
    assert found[0] + 3 < found[1] < 38 < found[2]


def test_fp16_is_lowered_aloud_on_a_chip_without_it_and_refused_where_it_overflows(checkpoint, tmp_path):
    plan = zoo.plan(recipe(Override("attention", 16)), soc="888")
    assert (max(plan.settings.scheme.bits.values()), "cannot compute in fp16" in " ".join(plan.notes)) == (8, True)
    huge = shutil.copytree(checkpoint, tmp_path / "huge")
    with edited_weights(huge) as tensors:
        tensors["model.layers.1.mlp.down_proj.weight"] *= 1e5
    with pytest.raises(zoo.ZooError, match=r"layers\.1\.down_proj reaches .* fp16"):
        export(huge, tmp_path / "out", recipe(Override("feed_forward", 16)))


class Elsewhere(torch.Tensor):
    """As a tensor on a GPU does, it refuses to meet a tensor of the host or to become an array."""

    @classmethod
    def __torch_function__(cls, function, types, args=(), kwargs=None):
        name = getattr(function, "__name__", "")
        if name == "cpu":
            return args[0].as_subclass(torch.Tensor)
        operands = torch.utils._pytree.tree_leaves((args, kwargs))
        strays = [x for x in operands if type(x) is torch.Tensor and x.ndim and x.is_floating_point()]
        assert name != "numpy" and (name in ("to", "copy_") or not strays), f"{name} mixes devices"
        return super().__torch_function__(function, types, args, kwargs)


def test_every_tensor_stays_on_the_device(checkpoint, tmp_path, monkeypatch):
    options = {"recipe": recipe(block_size=32, size_budget=0.1), "effort": "best"}
    here = export(checkpoint, tmp_path / "here", **options)
    monkeypatch.setattr(calibration, "place", lambda job, tensor: tensor.as_subclass(Elsewhere))
    there = export(checkpoint, tmp_path / "there", cache_dir=tmp_path, **options)
    assert hashes(there.folder / "onnx") == hashes(here.folder / "onnx")


@pytest.mark.parametrize("device", ["cuda:99", "gpu", "meta"])
def test_a_device_that_cannot_be_used_is_refused(checkpoint, tmp_path, device):
    with pytest.raises(zoo.Refused, match=f"--device {device} cannot be used"):
        export(checkpoint, tmp_path, device=device)


def test_each_row_of_the_benchmark_of_techniques_adds_one(checkpoint, tmp_path):
    own = replace(recipe(block_size=32, size_budget=0.1), source=str(checkpoint))
    found = [hashes(export_up_to(row, tmp_path / str(row), own) / "onnx") for row in range(len(TECHNIQUES))]
    assert all(before != after for before, after in pairwise(found))
