"""Frozen bundles of the later formats. They are never written again; the logits are transformers'."""

import numpy as np

import zoo
from tests.support import ROOT

BUNDLES = ROOT / "tests/bundles"


def test_format_2_whose_stream_is_not_rotated_is_whole_and_runs():
    expected = np.load(BUNDLES / "format_2_float_logits.npy")
    assert zoo.verify(BUNDLES / "format_2") == []
    with zoo.load(BUNDLES / "format_2") as model:
        assert (model.manifest.format_version, model.manifest.basis) == (2, "identity")
        assert np.abs(model.logits(list(range(2, 11))) - expected).max() < 0.2 < expected.std()


def test_format_3_with_two_contexts_a_table_and_a_draft_is_whole_and_runs():
    expected = np.load(BUNDLES / "format_3_float_logits.npy")
    assert zoo.verify(BUNDLES / "format_3") == []
    with zoo.load(BUNDLES / "format_3") as model:
        assert np.abs(model.logits(list(range(2, 16))) - expected).max() < 0.2 < expected.std()
        list(reply := model.generate("Hello", raw=True, max_new_tokens=8))
        assert (model.manifest.format_version, reply.draft_acceptance is not None) == (3, True)


def test_format_4_with_powerserves_graphs_is_whole_and_runs():
    expected = np.load(BUNDLES / "format_4_float_logits.npy")
    assert zoo.verify(BUNDLES / "format_4") == []
    with zoo.load(BUNDLES / "format_4") as model:
        assert (model.manifest.format_version, model.backend.name) == (4, "powerserve-cpu")
        assert np.abs(model.logits(list(range(2, 11))) - expected).max() < 0.2 < expected.std()
