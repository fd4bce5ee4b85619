"""Planned times follow the host, and slow work is cut short. The clock is the test's own."""

import pytest

import zoo
from tests.support import export
from zoo.common.base.host import Host
from zoo.common.base.units import GIB
from zoo.common.llm import export as llm
from zoo.common.llm.kind import KIND
from zoo.common.llm.options import LlmOptions
from zoo.common.pipeline import export as pipeline
from zoo.common.pipeline import pace
from zoo.common.progress import Progress
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds
from zoo.models.smollm2_1_7b.export import RECIPE


class Listener(Progress):
    def __init__(self):
        self.now, self.notes = 0.0, []

    def note(self, message):
        self.notes.append(message)


@pytest.fixture
def heard(monkeypatch):
    listener = Listener()
    monkeypatch.setattr(pace, "monotonic", lambda: listener.now)
    return listener


def work(progress, clock, stage, steps):
    progress.begin(stage, len(steps))
    for seconds in steps:
        clock.now += seconds
        progress.advance(stage)


def test_the_planned_time_follows_the_hosts_cores():
    usual, single = (pipeline.plan(KIND, RECIPE, LlmOptions(), Host(24 * GIB, cores)).seconds for cores in (2, 1))
    assert 1.4 < single / usual <= 2


def test_a_deadline_stops_slow_work_early_and_lets_quick_work_end(heard):
    work(pace.Deadline(heard, 100), heard, "Measuring", [9] * 10)
    heard.now = 0
    with pytest.raises(pace.OutOfTime):
        work(pace.Deadline(heard, 100), heard, "Measuring", [20] * 10)
    assert heard.now <= 40


def test_a_slow_diagnosis_is_left_and_the_remedies_are_still_given(checkpoint, tmp_path, heard, monkeypatch):
    def slow(inputs, cache, progress):
        work(progress, heard, "Measuring", [3600] * 10)

    monkeypatch.setitem(DEFAULT_THRESHOLDS, "w8a16", Thresholds(1e-9, 0, 9))
    monkeypatch.setattr(llm, "sensitivity_of", slow)
    with pytest.raises(zoo.GateFailed) as caught:
        export(checkpoint, tmp_path, skip_validate=False, progress=heard)
    (advice,) = caught.value.exported.advice
    assert ("longer than the export" in heard.notes[-1], heard.now, "--effort best" in advice) == (True, 3600, True)
