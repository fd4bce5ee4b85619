import math
import re
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zoo
from benchmarks.fit import read_runs
from tests.support import LLAMA, export, needs_compiler, toy
from zoo.common.base.host import ANY_HOST, Host
from zoo.common.base.units import GIB
from zoo.common.commands.registry import installed
from zoo.common.llm.kind import KIND
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.cuts import best_layout, chunks_of
from zoo.common.llm.scheme import overridden
from zoo.common.pipeline import export as pipeline
from zoo.common.recipe import Dimensions, Graph, Layer, Layout, Override, Quantization, Recipe, Rope
from zoo.common.recipe.chips import CHIPS, find_chip

pytestmark = pytest.mark.usefixtures("as_if_the_compiler_were_installed")


@pytest.fixture(scope="module")
def as_if_the_compiler_were_installed():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("zoo.common.toolchains.local.why_unavailable", lambda: None)
        yield


def plan(name="llama_v2_7b", host=ANY_HOST, **options):
    return pipeline.plan(KIND, installed().recipe(name), LlmOptions(**options), host)


def test_llama_2_7b_by_its_published_sizes():
    planned = plan(soc="8gen2,8295,8775", size_budget=0).as_json()
    assert [(soc["soc_model"], soc["arch"]) for soc in planned["socs"]] == [(43, "v73"), (39, "v68"), (52, "v73")]
    middle = planned["chunks"][3]
    assert middle["weight_bytes"] == pytest.approx(4 * 202_375_168 / 2, rel=0.001)
    assert sum(chunk["kv_bytes"] for chunk in planned["chunks"]) == 256 * 1024 * 1024
    assert planned["chunk_limit_bytes"] == 2_097_152 * 1024


@pytest.mark.parametrize("host", [Host(8 * GIB, 2), Host(24 * GIB, 2), Host(128 * GIB, 32)])
@pytest.mark.parametrize("batch_sizes", ["128,1", "1024,1"])
def test_llama_2_7b_plans_within_8_gib_on_any_host(host, batch_sizes):
    planned = plan(host=host, soc="8gen2", effort="fast", batch_sizes=batch_sizes, context_length=1024)
    assert planned.host_peak_bytes <= 8 * GIB
    assert planned.cache_bytes + planned.bundle_bytes <= 15e9


@st.composite
def requests(draw):
    heads = draw(st.sampled_from([4, 14, 32, 64]))
    sizes = [st.integers(1, 48), st.just(heads * 128), st.just(heads), st.sampled_from([2, heads]), st.just(128)]
    dims = Dimensions("llama", *map(draw, sizes), draw(st.integers(512, 30_000)), draw(st.integers(300, 160_000)), 8192)
    context = draw(st.integers(2, 8192))
    options = LlmOptions(
        soc=[chip.name for chip in draw(st.lists(st.sampled_from(CHIPS), min_size=1, max_size=3))],
        context_length=context,
        batch_sizes=draw(st.lists(st.integers(1, context), min_size=1, max_size=3)),
        precision=draw(st.sampled_from(["w4a16", "w8a16"])),
        chunks=draw(st.none() | st.integers(1, dims.layers)),
        weight_sharing=draw(st.booleans()),
        embedding="npu",
        max_host_memory=draw(st.integers(2, 64)) * GIB,
    )
    return Recipe("random", "nobody/random", dims), options, Host(64 * GIB, draw(st.integers(1, 16)))


@given(requests())
def test_a_plan_covers_the_model_within_every_limit_or_is_refused_with_figures(request):
    recipe, options, host = request
    try:
        planned = pipeline.plan(KIND, recipe, options, host)
    except zoo.Refused as refusal:
        # Either what it offers does fit; or even a lone block is too large, by arithmetic of the test's own.
        offers = re.findall(
            r"with (--.*?)(?:, or |, on a host|\.$| or more)", str(refusal).partition("It would fit")[2]
        )
        for offer in offers:
            changes = {
                flag.replace("-", "_"): int(value) if value.isdecimal() else value
                for flag, value in re.findall(r"--([a-z-]+) (\d[\d,G]*|w4a16|table)", offer)
            }
            changes |= {"weight_sharing": False} if "--no-weight-sharing" in offer else {}
            assert pipeline.plan(KIND, recipe, replace(options, **{"chunks": None} | changes), host).chunks
        dims, batch = recipe.dimensions, max(options.batch_sizes)
        buffers = 2 * batch * max(dims.vocab, dims.heads * max(options.context_length))
        assert offers or "weight sharing" in str(refusal) or max(2 * dims.vocab * dims.hidden, buffers) > GIB / 2
        return
    blocks = [block for size in planned.chunks for block in size.chunk.blocks]
    assert blocks == ["embedding", *(f"layers.{i}" for i in range(recipe.dimensions.layers)), "lm_head"]
    assert all(size.weight_bytes < size.estimated_bytes < 2 * GIB for size in planned.chunks)
    assert planned.host_peak_bytes <= options.max_host_memory
    assert planned.device_bytes > sum(size.weight_bytes for size in planned.chunks)
    assert 0 <= planned.compilers_beside_quantizing <= planned.compilers <= host.cores
    assert options.chunks in (None, sum(bool(size.chunk.layers) for size in planned.chunks))
    roomier = pipeline.plan(KIND, recipe, replace(options, max_host_memory=options.max_host_memory * 2), host)
    assert len(roomier.chunks) <= len(planned.chunks)


@given(st.lists(st.integers(1, 9), min_size=3, max_size=9), st.integers(5, 30))
def test_no_layout_has_fewer_chunks_than_the_one_chosen(sizes, limit):
    embedding, *layers, head = sizes

    def weigh(chunk):
        size = chunk.embedding * embedding + sum(layers[chunk.first : chunk.end]) + chunk.head * head
        return size if size <= limit else math.inf

    cuts = (cut for count in range(len(layers)) for cut in combinations(range(1, len(layers)), count))
    counts = (tuple(b - a for a, b in pairwise([0, *cut, len(layers)])) for cut in cuts)
    every = (chunks_of(Layout(*choice)) for choice in product(counts, (False, True), (False, True)))
    fitting = [len(chunks) for chunks in every if max(map(weigh, chunks)) <= limit]
    best = best_layout(len(layers), weigh)
    assert (best and len(chunks_of(best))) == min(fitting, default=None)


@given(st.integers(1, 40), st.integers(1, 40))
def test_equal_layers_are_cut_evenly(layers, limit):
    best = best_layout(layers, lambda chunk: len(chunk.layers) if len(chunk.layers) <= limit else math.inf)
    assert (len(best.layers), max(best.layers) - min(best.layers) <= 1) == (math.ceil(layers / limit), True)


@pytest.mark.parametrize(
    ("options", "message", "remedy"),
    [
        ({"chunks": 1}, r"needs 3\.\d\d GiB.*--chunks 2 or more", {"chunks": 2}),
        ({"max_host_memory": "1G"}, r"host needs \d\.\d\d GiB.*--max-host-memory 5G", {"max_host_memory": "5G"}),
        ({"device_ram": "4G"}, r"takes 3\.\d\d GiB.*--device-ram 6G", {"device_ram": "6G"}),
        ({"precision": "w8a16", "device_ram": "8G"}, "--precision w4a16", {"precision": "w4a16"}),
    ],
)
def test_a_refusal_gives_the_figures_and_an_option_that_works(options, message, remedy):
    with pytest.raises(zoo.Refused, match=message):
        plan(**options)
    assert plan(**options | remedy).chunks


def test_a_smaller_host_gets_smaller_chunks_and_is_told():
    planned = plan(host=Host(int(4.6 * GIB), 2))
    assert max(len(size.chunk.layers) for size in planned.chunks) < 4
    assert "recipe's layout does not fit" in planned.notes[-1]


@pytest.mark.parametrize("name", ["smollm2_1_7b", "phi_3_5_mini", "mistral_7b"])
def test_a_model_with_no_layout_is_planned_within_4_gib_on_a_large_host(name):
    own = Recipe("own", "nobody/own", installed().recipe(name).dimensions, quantization=Quantization("w4a16"))
    polite, roomy = (
        pipeline.plan(KIND, own, LlmOptions(effort="fast", max_host_memory=budget), Host(128 * GIB, 32))
        for budget in (None, "64G")
    )
    assert (polite.host_peak_bytes <= 4 * GIB < roomy.host_peak_bytes, polite.memory_notes) == (True, ())
    assert len(polite.chunks) > len(roomy.chunks)


def test_a_recipe_keeps_its_layout_past_4_gib_and_says_what_a_budget_would_change():
    kept = plan(effort="fast")
    assert [size.chunk for size in kept.chunks] == chunks_of(installed().recipe("llama_v2_7b").layout)
    (note,) = kept.memory_notes
    held = plan(effort="fast", max_host_memory="4G")
    assert note == f"With --max-host-memory 4G there would be {len(held.chunks)} chunks, not 10."
    assert held.host_peak_bytes <= 4 * GIB < kept.host_peak_bytes
    assert "No cut of this model fits 4" in plan("llama_v3_1_8b").memory_notes[0]


def test_what_a_chip_cannot_do_is_settled_and_shown():
    able, unable = (plan("qwen2_5_0_5b", precision="w4a16", soc=chips) for chips in ("8gen2", "8gen2,8295,888"))
    assert (able.settings.scheme.kv_bits, able.settings.scheme.block_size, able.notes) == (16, 64, ())
    assert (unable.settings.scheme.kv_bits, unable.settings.scheme.block_size) == (8, None)
    for lack in ("cannot have a 16-bit KV cache", "cannot use LPBQ", "sm8350 (v68) cannot share weights"):
        assert lack in " ".join(unable.notes)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"soc": "8gne2"}, "nearest: sm8550"),
        ({"soc": "sa8295", "kv_bits": 16}, "cannot have a 16-bit KV cache"),
        ({"batch_sizes": "2000,1"}, "2000 must be from 1 to the context length, 1024"),
        ({"batch_sizes": "0"}, "0 must be from 1"),
        ({"batch_sizes": "128;1"}, "whole numbers"),
        ({"context_length": 5000}, "4096, the model's max_position_embeddings"),
        ({"precision": "w8a8"}, "w4a16 or w8a16"),
        ({"chunks": 33}, "from 1 to the number of layers, 32"),
        ({"max_host_memory": "6"}, "such as 6G"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(zoo.Refused, match=message):
        plan(**options)


@pytest.mark.parametrize("name", ["sm8650", "SM8650", "8650", "8 Gen 3", "8gen3", "Snapdragon 8 Gen 3", "Galaxy S24"])
def test_one_chip_by_any_name(name):
    assert (find_chip(name).soc_model, find_chip(name).arch) == (57, "v75")


# The ids are those of Qualcomm's qai-hub-models and of QNN's own table.
@pytest.mark.parametrize(
    ("names", "soc_model"),
    [
        ("SM8650-AC,SM8650P,Galaxy S24 Ultra,Samsung Galaxy S24+,Samsung Galaxy S24 (Family),Snapdragon® 8 Gen 3", 57),
        ("Snapdragon 8 Elite QRD,Snapdragon 8 Elite for Galaxy,qualcomm-snapdragon-8-elite-for-galaxy", 69),
        ("8295P,SA8295P ADP", 39),
        ("8650P,sa8255", 52),
        ("QCS8550 (Proxy),Samsung Galaxy S23 Ultra", 43),
        ("X Plus,Snapdragon X Plus 8-Core CRD,Snapdragon X Elite CRD", 60),
        ("Samsung Galaxy S22 Ultra 5G,QCS8450", 36),
        ("SM8845", 97),
        ("SM7675,7+ Gen 3", 70),
        ("8s Gen 3", 68),
        ("QCS8275", 82),
        ("Dragonwing RB3 Gen 2 Vision Kit", 93),
    ],
)
def test_chips_by_the_names_on_boxes_and_on_ai_hub(names, soc_model):
    assert {find_chip(name).soc_model for name in names.split(",")} == {soc_model}


@pytest.mark.parametrize("name", ["SM8651", "Galaxy S24 FE", "7s Gen 3", "Exynos 2400"])
def test_no_other_chip_is_offered_for_an_unknown_one(name):
    with pytest.raises(zoo.Refused) as caught:
        find_chip(name)
    assert not any(chip.name in str(caught.value) for chip in CHIPS)


@pytest.mark.parametrize(("name", "warned"), [("Galaxy S24", True), ("Galaxy S24 Ultra", False), ("8gen3", False)])
def test_a_phone_that_may_be_an_exynos(name, warned):
    assert ("Exynos" in "".join(zoo.plan("smollm2_135m", soc=name).notes)) == warned


def test_the_plan_counts_the_vtcm_that_the_graphs_get():
    def planned(vtcm_mb):
        recipe = replace(installed().recipe("llama_v3_2_1b"), graphs=(Graph(128, vtcm_mb=vtcm_mb), Graph(1)))
        plan = zoo.plan(recipe, tune=False)
        return plan.chunks[1].scratch_bytes, "".join(plan.notes)

    assert planned(2)[0] - planned(None)[0] == 6 * 2**20
    assert (planned(64)[0], "sm8650 has 8" in planned(64)[1]) == (planned(None)[0], True)


@pytest.mark.parametrize(("block", "announced", "note"), [(128, False, "14 of 14"), (64, True, "12 of 14")])
def test_the_plan_announces_lpbq_only_where_it_is_used(block, announced, note):
    quantization = Quantization("w4a16", block_size=block, overrides=(Override("lm_head.weight", 8),))
    plan = zoo.plan(Recipe("toy", "nobody/toy", LLAMA, 48, quantization=quantization))
    assert ("LPBQ" in plan.describe(False)[0], note in "".join(plan.notes)) == (announced, True)


def test_overrides_by_pattern_and_layer():
    overrides = [Override("*_proj.weight", 8, layers=(-1,)), Override("[qk]_proj.*", 4), Override("layers.0.up*", 8)]
    wide = {name.removesuffix("_proj.weight") for name, one in overridden(LLAMA, overrides).items() if one.bits == 8}
    assert wide == {"layers.0.up", *(f"layers.1.{name}" for name in ("v", "o", "gate", "up", "down"))}


@pytest.mark.parametrize("override", [Override("dwon_proj.weight", 8), Override("*", 8, layers=(0, 2))])
def test_an_override_that_matches_nothing_is_an_error(override):
    with pytest.raises(zoo.Refused, match="matches no tensor"):
        overridden(LLAMA, [override])


@needs_compiler
@pytest.mark.parametrize(
    ("changes", "quantization"),
    [
        ({"hidden": 576, "heads": 9, "kv_heads": 3, "ffn": 1536, "vocab": 8192}, Quantization("w8a16")),
        ({"hidden": 1024, "heads": 8, "kv_heads": 8, "head_dim": 128, "ffn": 2816}, Quantization("w4a16")),
        ({"hidden": 896, "heads": 14, "ffn": 4864}, Quantization("w4a16", 16, block_size=64)),
    ],
)
def test_planned_binaries_are_within_5_percent_of_the_compilers_and_never_under(tmp_path, changes, quantization):
    checkpoint = toy(tmp_path / "checkpoint", **{"layers": 1, "head_dim": 64, **changes})
    recipe = Recipe("toy", "nobody/toy", LLAMA, 256, quantization=quantization)
    (binary,) = export(checkpoint, tmp_path / "out", recipe, skip_compile=False).manifest.targets[0].binaries
    assert 1 <= binary.planned_bytes / (tmp_path / "out" / binary.file).stat().st_size <= 1.05


@needs_compiler
@pytest.mark.parametrize(
    ("head_dim", "token_rope", "precision"),
    [
        (64, "by_row", "w8a16"),
        (64, "by_row", "w4a16"),
        (64, "by_head", "w8a16"),
        (96, "whole", "w8a16"),
        (128, "whole", "w8a16"),
    ],
)
def test_graphs_of_two_forms_share_their_weights(tmp_path, head_dim, token_rope, precision):
    checkpoint = toy(tmp_path / "checkpoint", layers=1, hidden=1024, heads=8, kv_heads=8, head_dim=head_dim, ffn=2816)
    recipe = Recipe("toy", "nobody/toy", LLAMA, 256, (Graph(128, rope="by_head"), Graph(1, rope=token_rope)))
    bundle = export(checkpoint, tmp_path / "out", recipe, precision=precision, skip_compile=False)
    (binary,) = bundle.manifest.targets[0].binaries
    size = (tmp_path / "out" / binary.file).stat().st_size
    assert 1 <= binary.planned_bytes / size <= 1.05
    assert size < 1.08 * (tmp_path / "out" / bundle.manifest.chunks_for()[0].weight_file).stat().st_size


# What QAIRT 2.51 wrote and reported for these chunks of Llama-2-7B, on 8 Gen 2 with 1,024 tokens a call. The head had 8
# bits and the embedding 16, and there was no Hadamard.
@pytest.mark.parametrize(
    ("index", "binary", "scratch"),
    [(0, 262_209_536, 0), (1, 444_719_104, 227_016_704), (4, 421_081_088, 225_443_840), (9, 133_488_640, 72_744_960)],
)
def test_a_batch_that_crowds_the_chips_memory_is_not_underestimated(index, binary, scratch):
    own = installed().recipe("llama_v2_7b")
    overrides = (*own.quantization.overrides, Override("lm_head.weight", 8))
    measured = replace(own, quantization=Quantization("w4a16", overrides=overrides, online_hadamard=False))
    options = {"soc": "8gen2", "effort": "fast", "batch_sizes": "1024,1", "context_length": 1024, "embedding_bits": 16}
    chunk = pipeline.plan(KIND, measured, LlmOptions(**options), ANY_HOST).as_json()["chunks"][index]
    assert binary <= chunk["binary_bytes"] <= 1.05 * binary
    assert scratch <= chunk["scratch_bytes"] <= 1.05 * scratch


def test_the_plan_bounds_the_kept_runs_of_the_real_compiler():
    runs = read_runs()
    assert len(runs) >= 40
    for run in runs:
        planned = run.planned()
        assert run.binary_bytes <= planned.bytes <= 1.06 * run.binary_bytes, run
        assert run.scratch_bytes <= planned.scratch_bytes, run
        assert 0.95 * run.peak_bytes <= planned.compile_memory <= 1.4 * run.peak_bytes, run


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ((Layer(30, LLAMA.rope), Layer(47, LLAMA.rope)), "over one window length"),
        ((Layer(None, Rope(1e3)), Layer(None, Rope(1e5))), "two RoPE tables"),
    ],
)
def test_layers_that_one_mask_and_one_table_cannot_serve_are_refused(pattern, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan(Recipe("toy", "nobody/toy", replace(LLAMA, pattern=pattern), 48))
