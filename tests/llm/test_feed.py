"""Embeddings in place of token ids."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

import zoo
from tests.support import CLOSE_DB, export, float_logits, sqnr_db, tokens
from zoo.common.llm.model.feed import Feed, Span
from zoo.common.quantize.rotation import rotate


def embeddings(checkpoint, ids):
    return rotate(
        load_file(checkpoint / "model.safetensors")["model.embed_tokens.weight"][torch.tensor(ids)].float()
    ).numpy()


def test_a_prompts_own_embeddings_give_the_logits_of_its_ids(checkpoint, tmp_path):
    model, ids = zoo.load(export(checkpoint, tmp_path, embedding="table", embedding_bits=16).folder), tokens(30)
    feed = Feed([*ids[:3], *[0] * 25, *ids[28:]], [Span(3, embeddings(checkpoint, ids[3:28]))])
    found = (state := model.engine.start()).extend(feed, rows=30)
    assert sqnr_db(float_logits(checkpoint, ids), found) > CLOSE_DB
    assert np.allclose(model.logits(ids), found, atol=0.02)

    # Under the same ids, other rows are another prefix.
    other = [*ids[:10], *tokens(18, seed=1), *ids[28:]]
    changed = Feed(feed.ids, [Span(3, embeddings(checkpoint, other[3:28]))])
    assert (state.shared_with(feed), state.shared_with(changed)) == (29, 10)
    assert sqnr_db(float_logits(checkpoint, other)[-1], state.next_logits(changed)) > CLOSE_DB


def test_a_graph_that_holds_the_embedding_refuses_rows(checkpoint, bundle):
    with pytest.raises(zoo.Refused, match="--embedding table"):
        zoo.load(bundle).engine.start().extend(Feed([0], [Span(0, embeddings(checkpoint, [5]))]))


@given(st.integers(0, 12), st.integers(0, 9), st.integers(0, 3))
def test_a_feed_that_is_cut_and_joined_again_is_the_same(cut, start, length):
    feed = Feed(range(12), [Span(start, np.arange(2 * length, dtype=np.float32).reshape(length, 2))])
    assert (feed[:cut] + feed[cut:]).identities() == feed.identities()
    assert feed[cut:].identities() == feed.identities()[cut:]
