"""A frozen bundle of format 2, whose stream is not rotated. It is never written again; the logits are transformers'."""

import numpy as np

import zoo
from tests.support import ROOT

BUNDLE = ROOT / "tests/bundles/format_2"


def test_it_is_whole_and_runs():
    expected = np.load(BUNDLE.with_name("format_2_float_logits.npy"))
    assert zoo.verify(BUNDLE) == []
    with zoo.load(BUNDLE) as model:
        assert (model.manifest.format_version, model.manifest.basis) == (2, "identity")
        assert np.abs(model.logits(list(range(2, 11))) - expected).max() < 0.2 < expected.std()
