"""A model that quantizes badly is reported after its first layers."""

import pytest

from tests.support import export, toy
from zoo.common.llm.quantize import layer
from zoo.common.progress import Progress


class Listener(Progress):
    def __init__(self):
        self.blocks, self.warnings = 0, []

    def advance(self, stage, amount=1):
        self.blocks += stage == "Quantizing"

    def note(self, message):
        if "far from float" in message:
            self.warnings.append((self.blocks, message))


@pytest.mark.parametrize("effort", ["fast", "best"])
def test_a_model_that_is_far_off_is_reported_once_and_at_once(tmp_path, monkeypatch, effort):
    checkpoint, good, bad = toy(tmp_path / "toy", layers=4), Listener(), Listener()
    export(checkpoint, tmp_path / "good", effort=effort, progress=good, cache_dir=tmp_path / "a")
    real = layer.round_for
    monkeypatch.setattr(layer, "round_for", lambda weight, *rest: real(weight.flip(0), *rest))
    export(checkpoint, tmp_path / "bad", effort=effort, progress=bad, cache_dir=tmp_path / "b")
    ((blocks_before, message),) = bad.warnings
    assert (good.warnings, blocks_before) == ([], 1)
    assert ("After 1 of 4 layers" in message, "--effort best" in message) == (True, effort == "fast")
