"""--max-size, --min-speed, `zoo pick`, and the export's own second try."""

import json
import shlex

import pytest

import zoo
from tests.support import LLAMA, Notes, command, export
from zoo.common.base.units import GIB
from zoo.common.recipe import Graph, Quantization, Recipe
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS, Thresholds


def test_a_larger_budget_is_never_missed_and_never_buys_less():
    limits = [1.3, 1.4, 1.7, 3]
    plans = [zoo.plan("smollm2_1_7b", max_size=f"{gib}G") for gib in limits]
    assert all(plan.device_bytes <= gib * GIB for plan, gib in zip(plans, limits, strict=True))
    assert [plan.device_bytes for plan in plans] == sorted({plan.device_bytes for plan in plans})
    assert [plan.settings.precision for plan in plans] == ["w4a16"] * 3 + ["w8a16"]


def test_a_least_speed_narrows_the_weights_unless_the_user_chose_them():
    wide = zoo.plan("smollm2_1_7b", precision="w8a16").decode_tokens_per_second
    narrow = zoo.plan("smollm2_1_7b", min_speed=wide + 5)
    assert (narrow.settings.precision, narrow.decode_tokens_per_second >= wide + 5) == ("w4a16", True)
    with pytest.raises(zoo.Refused, match=f"The nearest is .* {wide} tokens a second"):
        zoo.plan("smollm2_1_7b", precision="w8a16", min_speed=wide + 5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_size": "1G"}, "The nearest is 3.* GiB"),
        ({"min_speed": 0}, "--min-speed is 0"),
        ({"max_size": "1"}, "size"),
    ],
)
def test_a_budget_that_cannot_be_met_or_read_is_refused(options, cause):
    with pytest.raises(zoo.Refused, match=cause):
        zoo.plan("llama_v2_7b", context_length=256, **options)


# The compiler's estimates of a token on an SA8775P at context 4096, in milliseconds, with 8-bit weights.
@pytest.mark.parametrize(("name", "milliseconds"), [("qwen3_0_6b", 21.3), ("smollm2_1_7b", 49.8)])
def test_the_plans_speed_is_a_little_under_the_compilers(name, milliseconds):
    planned = zoo.plan(name, precision="w8a16", context_length=4096).decode_tokens_per_second
    assert 0.9 < planned * milliseconds / 1000 <= 1


def test_pick_lists_commands_that_meet_the_budget_with_the_largest_model_first():
    choices = json.loads(command("pick", "--max-size", "1.2G", "--min-speed", 20, "--json").stdout)["choices"]
    assert (choices[0]["recipe"], choices[-1]["recipe"]) == ("llama_v3_2_1b", "smollm2_135m")
    assert all(one["device_bytes"] <= 1.2 * GIB and one["decode_tokens_per_second"] >= 20 for one in choices)
    for one in choices[:2]:
        assert zoo.plan(one["recipe"], **one["options"]).device_bytes == one["device_bytes"]
    planned = json.loads(command(*shlex.split(choices[0]["command"])[1:], "--plan", "--json").stdout)
    assert planned["device_bytes"] == choices[0]["device_bytes"]
    assert "No recipe meets" in command("pick", "--max-size", "1M").stdout


NARROW = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), Quantization("w4a16", size_budget=0))


def test_an_export_that_fails_at_4_bits_widens_by_itself_and_says_what_that_cost(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setitem(DEFAULT_THRESHOLDS, "w4a16", Thresholds(0.001, 0.5, 2))
    exported = export(checkpoint, tmp_path, NARROW, effort="best", skip_validate=False, progress=(notes := Notes()))
    assert notes.text.index("--size-budget 30%") < notes.text.index("Trying again with 8-bit weights")
    assert (exported.manifest.status, exported.manifest.options["precision"]) == ("passed", "w8a16")
    assert "this export took 8-bit weights" in exported.advice[-2]
    assert exported.advice[-1].startswith("The first try, which failed, takes")


@pytest.mark.parametrize("chosen", [{"precision": "w4a16"}, {"size_budget": 0}])
def test_widths_that_the_user_chose_are_not_changed(checkpoint, tmp_path, chosen):
    with pytest.raises(zoo.GateFailed) as failure:
        export(checkpoint, tmp_path, NARROW, skip_validate=False, skip_diagnosis=True, max_kl=0.001, **chosen)
    assert failure.value.exported.manifest.options["precision"] == "w4a16"
