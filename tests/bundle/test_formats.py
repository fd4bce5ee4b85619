"""Frozen bundles of the later formats. They are never written again; the logits are transformers'."""

import json

import numpy as np
import pytest

import zoo
from tests.support import ROOT, sqnr_db
from zoo.common.bundle.reading import open_bundle
from zoo.common.bundle.upgrade import serialize, with_oldest_format
from zoo.common.commands.kinds import kind_in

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


def test_format_5_with_an_8_bit_table_a_hadamard_and_a_4_bit_head_is_whole_and_runs():
    expected = np.load(BUNDLES / "format_5_float_logits.npy")
    assert zoo.verify(BUNDLES / "format_5") == []
    with zoo.load(BUNDLES / "format_5") as model:
        assert (model.manifest.format_version, model.manifest.chunks[0].table_bits) == (5, 8)
        assert sqnr_db(expected, model.logits(list(range(2, 11)))) > 20


def test_format_6_with_a_state_and_an_adapter_is_whole_and_runs():
    expected = np.load(BUNDLES / "format_6_float_logits.npy")
    assert zoo.verify(BUNDLES / "format_6") == []
    with zoo.load(BUNDLES / "format_6", adapter="a") as model:
        assert model.manifest.format_version == 6 and sqnr_db(expected, model.logits(list(range(2, 11)))) > 20


@pytest.mark.parametrize("name", sorted(path.parent.name for path in BUNDLES.glob("*/manifest.json")))
def test_a_manifest_that_is_written_again_keeps_its_format_and_all_that_it_said(name):
    def within(old, new):
        if isinstance(old, dict):
            return all(within(value, new[key]) for key, value in old.items())
        return all(map(within, old, new)) and len(old) == len(new) if isinstance(old, list) else old == new

    manifest = open_bundle(BUNDLES / name, kind_in(BUNDLES / name).manifest).manifest
    written = json.loads(serialize(with_oldest_format(manifest)))
    assert within(json.loads((BUNDLES / name / "manifest.json").read_text()), written)
