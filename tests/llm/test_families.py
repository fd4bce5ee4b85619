"""Each family against a model that transformers itself builds and saves, with every value far from its default."""

import json
import shutil

import numpy as np
import onnx_ir as ir
import onnxruntime
import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText

import zoo
from tests.support import (
    CLOSE_DB,
    edited_json,
    export,
    float_logits,
    needs_compiler,
    sqnr_db,
    text_of_any_bytes,
    tokens,
)
from zoo.common.base.child import Child
from zoo.common.base.encoding import MASK_ENCODING
from zoo.common.graph.ops import Port
from zoo.common.graph.qdq import Codes, QdqOps
from zoo.common.llm.model.config import read_dimensions
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.window import MAX_WINDOWED_CONTEXT, within_window
from zoo.common.recipe import Graph, Recipe
from zoo.common.toolchains import local
from zoo.common.toolchains.logs import explain_exit

S, F = "sliding_attention", "full_attention"
SIZES = {"hidden_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 96}
SIZES |= {"num_hidden_layers": 3, "vocab_size": 320, "max_position_embeddings": 256, "rms_norm_eps": 1e-3}
SIZES |= {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": None}
YARN = {"rope_type": "yarn", "rope_theta": 300.0, "factor": 4.0, "original_max_position_embeddings": 64}
LONGROPE = {"rope_type": "longrope", "rope_theta": 50.0, "partial_rotary_factor": 0.75}
LONGROPE |= {"short_factor": [2, 3, 4, 5, 6, 7], "long_factor": [4, 6, 8, 10, 12, 14]}
GRANITE = {"embedding_multiplier": 3, "attention_multiplier": 0.15, "residual_multiplier": 0.4, "logits_scaling": 2.5}
GEMMA = {"head_dim": 32, "query_pre_attn_scalar": 20, "sliding_window": 7}
TWO_ROPES = {
    F: {"rope_type": "linear", "factor": 3.0, "rope_theta": 5e4},
    S: {"rope_type": "default", "rope_theta": 30.0},
}
# Each with the changes to its config that the bundle must no longer match.
MODELS = {
    "gemma2": (
        GEMMA | {"attn_logit_softcapping": 1.5, "final_logit_softcapping": 2.0},
        [{"attn_logit_softcapping": None}, {"final_logit_softcapping": None}, {"query_pre_attn_scalar": 64}],
    ),
    "gemma3_text": (
        GEMMA | {"layer_types": [S, F, S], "rope_parameters": TWO_ROPES},
        [{"sliding_window": 8}, {"rope_parameters": {F: TWO_ROPES[F], S: TWO_ROPES[F]}}],
    ),
    "gemma": ({"head_dim": 32}, []),
    "ernie4_5": ({"head_dim": 16, "use_bias": True}, []),
    "helium": ({"head_dim": 16, "attention_bias": True}, []),
    "exaone4": ({"sliding_window": 6, "layer_types": [S, F, S]}, [{"sliding_window": 7}]),
    "granite": (GRANITE | {"attention_bias": True, "mlp_bias": True}, [{key: 1} for key in GRANITE]),
    "granitemoehybrid": (
        GRANITE
        | {"layer_types": ["attention"] * 3, "num_local_experts": 0, "shared_intermediate_size": 80}
        | {"position_embedding_type": "rope", "tie_word_embeddings": True},
        [{"position_embedding_type": "nope"}],
    ),
    "smollm3": ({"no_rope_layers": [0, 1, 0], "rope_theta": 100.0}, [{"no_rope_layers": [1, 1, 0]}]),
    "olmo2": ({"attention_bias": True}, []),
    "phi3": (
        {"rope_parameters": LONGROPE | {"factor": 2.0}, "original_max_position_embeddings": 48},
        [{"rope_parameters": LONGROPE | {"factor": 1.0}}],
    ),
    "mistral": ({"sliding_window": 10}, [{"sliding_window": 9}]),
    "ministral": ({"sliding_window": 5, "head_dim": 16, "layer_types": [F, S, S]}, [{"layer_types": [S, S, S]}]),
    "ministral3": (
        {"head_dim": 16, "rope_parameters": YARN | {"llama_4_scaling_beta": 0.1, "mscale": 0.5, "mscale_all_dim": 2}},
        [{"rope_parameters": YARN | {"llama_4_scaling_beta": 0.1, "mscale": 1, "mscale_all_dim": 1}}],
    ),
    "qwen3": (
        {"head_dim": 16, "rope_parameters": YARN | {"beta_fast": 4, "beta_slow": 0.5, "truncate": False}},
        [{"rope_parameters": YARN}],
    ),
}
GRAPHS = (Graph(8, rope="by_head"), Graph(1, rope="by_row", heads_per_softmax=4, masked_softmax=True))
LENGTH = 40


def saved(folder, model, tokenizer_from):
    """Weights that give sharp attention and spread logits, so that a mistake shows."""
    random = torch.Generator().manual_seed(0)
    with torch.no_grad():
        for name, weight in model.named_parameters():
            noise = torch.randn(weight.shape, generator=random)
            if weight.ndim == 1:
                weight += 0.25 * noise
            else:
                weight.copy_(noise * (1.3 if "embed" in name or "self_attn" in name else 1) / weight.shape[1] ** 0.5)
    model.save_pretrained(folder)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copy(tokenizer_from / name, folder)
    return folder


def made(folder, family, settings, tokenizer_from):
    config = AutoConfig.for_model(family, **json.loads(json.dumps(SIZES | settings)))
    return saved(folder, AutoModelForCausalLM.from_config(config), tokenizer_from)


def logits_of(folder, kind=AutoModelForCausalLM):
    model = kind.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    with torch.no_grad():
        return model(input_ids=torch.tensor([tokens(LENGTH)])).logits[0].numpy()


def exported(folder, output, **options):
    recipe = Recipe("toy", "nobody/toy", read_dimensions(folder), 48, GRAPHS)
    options["embedding_bits"] = 16  # these toys are sharp, and its noise would hide a small mistake in a family
    return export(folder, output, recipe, calibration_data=text_of_any_bytes(folder), **options)


@pytest.fixture(scope="module", params=MODELS)
def family(request, checkpoint, tmp_path_factory):
    folder = made(tmp_path_factory.mktemp(request.param), request.param, MODELS[request.param][0], checkpoint)
    wide = {"kv_bits": 16} if request.param == "ernie4_5" else {}  # its toy's large biases strain 8 bits
    bundle = exported(folder, tmp_path_factory.mktemp("bundle"), chunks=2, skip_validate=False, **wide)
    return request.param, folder, bundle, logits_of(folder)


@pytest.mark.parametrize("backend", ["cpu", *(pytest.param(name, marks=needs_compiler) for name in ("htp", "genie"))])
def test_it_matches_transformers_far_past_any_window(family, backend):
    name, _, bundle, expected = family
    if backend != "cpu" and name in ("gemma", "ernie4_5", "helium"):
        pytest.skip("Its graphs are those of another family.")
    with zoo.load(bundle.folder, backend) as model:
        ids, state = tokens(LENGTH), model.engine.start()
        found = [state.next_logits(Feed(ids[:end])) for end in range(29, LENGTH + 1)]
    assert sqnr_db(expected[28:], np.array(found)) > CLOSE_DB
    assert (bundle.verdict.kl < 0.005, zoo.verify(bundle.folder)) == (True, [])


@pytest.mark.parametrize("backend", ["cpu", pytest.param("htp", marks=needs_compiler)])
@pytest.mark.parametrize(
    ("batch", "context", "window"),
    [(8, 48, 5), (8, 8, 3), (1, 100, 1), (32, 3000, 700), (1, MAX_WINDOWED_CONTEXT, 4096)],
)
def test_a_graph_narrows_the_mask_exactly(tmp_path, backend, batch, context, window):
    shape, ops, past = (1, 1, batch, context), QdqOps({}, {}, ""), context - batch
    given = Codes(ops.declare(ir.Value(), Port("mask", shape, "uint16", None, "mask")), shape, MASK_ENCODING)
    result = ops.declare(within_window(ops, given, window).value, Port("narrowed", shape, "uint16", None, "mask"))
    constants = list(ops.initializers.values())
    graph = ir.Graph([given.value], [result], nodes=ops.nodes, initializers=constants, opset_imports={"": 23}, name="g")
    ir.save(ir.Model(graph, ir_version=11), path := tmp_path / "g.onnx")
    child, session = Child([*local.CHILD_COMMAND, "serve"], explain_exit), onnxruntime.InferenceSession(path)
    for held in {0, min(window, past), past, *np.random.default_rng(0).integers(0, past + 1, 12).tolist()}:
        mask = np.hstack([np.tile(np.arange(past) < held, (batch, 1)), np.tri(batch, dtype=bool)])
        positions = np.r_[np.arange(past), held + np.arange(batch)]
        inputs = {"mask": mask[None, None] * np.uint16(65535)}
        found = (
            session.run(None, inputs)[0] if backend == "cpu" else child.ask((str(path), False, inputs), "")["narrowed"]
        )
        assert np.array_equal(found[0, 0], 65535 * (mask & (positions[past:, None] - positions < window))), held
    child.close()


@needs_compiler
def test_genie_keeps_the_window_through_a_second_turn_and_a_longer_context(checkpoint, tmp_path):
    """Its own sliding window fails this, where the second prompt starts off a multiple of the batch size."""
    folder = made(
        tmp_path / "model", "ministral", {"sliding_window": 16, "head_dim": 16, "layer_types": [S, F, S]}, checkpoint
    )
    ids = [*tokens(11), 1, *tokens(26, seed=1)]
    with zoo.load(exported(folder, tmp_path / "out", context_length="24,48", kv_bits=16).folder, "genie") as model:
        ends, state = [*range(3, 12), *range(28, 39)], model.engine.start()
        found = [state.next_logits(Feed(ids[:end])) for end in ends]
    assert min(map(sqnr_db, float_logits(folder, ids)[np.array(ends) - 1], found)) > CLOSE_DB


VISION = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
VISION |= {"image_size": 28, "patch_size": 14}


@pytest.mark.parametrize(("outer", "inner"), [("gemma3", "gemma3_text"), ("mistral3", "mistral")])
def test_the_text_model_inside_a_multimodal_checkpoint(checkpoint, tmp_path, outer, inner):
    text = json.loads(json.dumps({"model_type": inner, **SIZES, **MODELS[inner][0]}))
    config = AutoConfig.for_model(
        outer, text_config=text, vision_config=VISION, image_token_index=319, mm_tokens_per_image=4
    )
    folder = saved(tmp_path / "model", AutoModelForImageTextToText.from_config(config), checkpoint)
    bundle = zoo.export(folder, output=tmp_path / "out", context_length=48, effort="fast", skip_compile=True)
    assert (
        sqnr_db(logits_of(folder, AutoModelForImageTextToText), zoo.load(bundle.folder).logits(tokens(LENGTH)))
        > CLOSE_DB
    )
    assert "takes no images" in "".join(bundle.plan.notes)


@pytest.mark.parametrize("name", ["gemma2", "olmo2"])
def test_the_best_effort_mixed_precision_and_encodings_take_norms_after_a_block(checkpoint, tmp_path, name):
    folder, four = made(tmp_path / "model", name, MODELS[name][0], checkpoint), {"precision": "w4a16"}
    fast, best = (
        exported(folder, tmp_path / effort, effort=effort, size_budget=budget, aimet=effort == "fast", **four).folder
        for effort, budget in (("fast", 0), ("best", "5%"))
    )
    again = exported(folder, tmp_path / "again", encodings=fast / "aimet", **four).folder
    fast, best, again = (zoo.load(one).logits(tokens(LENGTH)) for one in (fast, best, again))
    assert sqnr_db(logits_of(folder), best) > sqnr_db(logits_of(folder), fast) > 7
    assert sqnr_db(logits_of(folder), again) == pytest.approx(sqnr_db(logits_of(folder), fast), abs=1.5)


def test_a_dropped_value_would_show(family, tmp_path):
    name, folder, bundle, expected = family
    found = zoo.load(bundle.folder).logits(tokens(LENGTH))
    assert sqnr_db(expected, found) > CLOSE_DB
    for number, change in enumerate(MODELS[name][1]):
        with edited_json(shutil.copytree(folder, tmp_path / str(number)) / "config.json") as config:
            config |= change
        assert sqnr_db(logits_of(tmp_path / str(number)), found) < CLOSE_DB, change
