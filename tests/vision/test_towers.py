"""Each design of tower, from a picture's file to the logits, against transformers' own processor and model."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from transformers import Idefics3ImageProcessorPil, Qwen2VLImageProcessorPil

import zoo
from tests.support import CLOSE_DB, needs_compiler, sqnr_db
from tests.vision.support import CAT, CELL, DESIGNS, asking, export_toy, feed_of, float_logits, processed, seeing_toy
from zoo.common.llm.model import tower as towers
from zoo.common.llm.run.tiles import tiled, tower_inputs
from zoo.common.recipe import Tower

CHAT = [
    asking("Look: ", CAT, " What is it?"),
    {"role": "assistant", "content": [{"type": "text", "text": "A cat."}]},
    asking(CELL, "And this?"),
]


@pytest.mark.parametrize("design", DESIGNS)
def test_a_conversation_with_two_pictures_has_transformers_tokens_and_logits(design, tmp_path, monkeypatch):
    if design == "qwen3_vl":  # in several chunks, as a real one is
        monkeypatch.setattr(towers, "CHUNK_PARAMETERS", 1)
    checkpoint = seeing_toy(tmp_path / "model", design)
    exported = export_toy(checkpoint, tmp_path / "bundle", skip_validate=False, kv_bits=16)
    assert exported.manifest.status == "passed" and exported.verdict.pictures.rows_sqnr_db > 30
    assert zoo.verify(exported.folder) == []
    model, inputs = zoo.load(exported.folder), processed(checkpoint, CHAT)
    feed, expected = feed_of(model, CHAT), float_logits(checkpoint, inputs)
    assert feed.ids == inputs["input_ids"][0].tolist()

    # The last tokens come one by one, as a reply's do, and so must go on from the pictures' positions.
    state, cut = model.engine.start(), len(feed) - 5
    found = np.concatenate(
        [state.extend(feed[:cut], cut), *(state.extend(feed[at : at + 1]) for at in range(cut, len(feed)))]
    )
    for rows in (slice(None), slice(cut, None), *(span.tokens for span in feed.spans)):
        assert sqnr_db(expected[rows], found[rows]) > CLOSE_DB


@needs_compiler
@pytest.mark.parametrize("design", ["gemma3", "qwen2_5_vl", "qwen3_vl"])  # `zoo check` has the other two
def test_the_emulator_passes_the_gate_and_genie_gets_no_pipeline(design, tmp_path):
    exported = export_toy(
        seeing_toy(tmp_path / "model", design), tmp_path / "b", skip_compile=False, weight_sharing=False
    )
    verdict = zoo.validate(exported.folder, "htp", window_length=48, windows=1)
    assert verdict.passed and verdict.pictures.kl < 0.005 and "emulator" in verdict.pictures.ran_on
    assert not list(exported.folder.glob("*/genie_image*"))
    assert (exported.folder / "sm8650/genie_config.json").exists() == (design != "qwen3_vl")
    assert "Genie" in " ".join(exported.plan.notes)


SIDES = st.integers(3, 400)


def noise(width, height):
    return Image.fromarray(np.random.default_rng(width).integers(0, 256, (height, width, 3), np.uint8))


@given(SIDES, SIDES, st.sampled_from([32, 64, 80, 128]), st.booleans())
def test_tiles_are_the_processors_at_any_size(width, height, edge, splits):
    tower = Tower("idefics3", *[1] * 7, side=32, longest_edge=edge, splits=splits, resample=1)
    settings = {"size": {"longest_edge": edge}, "max_image_size": {"longest_edge": 32}, "do_image_splitting": splits}
    expected = Idefics3ImageProcessorPil(**settings)([noise(width, height)])["pixel_values"][0]
    found = np.concatenate(
        [tower_inputs(tile, tower)["pixel_values"] for tile in tiled(noise(width, height), tower).tiles]
    )
    np.testing.assert_allclose(found, expected, atol=1e-5)


@given(SIDES, SIDES)
def test_a_picture_that_keeps_its_shape_has_the_processors_patches(width, height):
    tower = Tower("qwen2_vl", 1, 8, 1, 1, patch=4, merge=2, rows=256, least_pixels=256)
    size, half = {"shortest_edge": 256, "longest_edge": 256 * 64}, [0.5] * 3
    processor = Qwen2VLImageProcessorPil(
        size=size, patch_size=4, temporal_patch_size=1, image_mean=half, image_std=half
    )
    expected = processor([noise(width, height)])["pixel_values"]
    (tile,) = tiled(noise(width, height), tower).tiles
    if min(width, height) > 4:  # under half a row's side, the processor would make a picture of no height
        np.testing.assert_allclose(tower_inputs(tile, tower)["pixel_values"][: len(expected)], expected, atol=1e-5)
        assert tile.width * tile.height == 16 * len(expected)
