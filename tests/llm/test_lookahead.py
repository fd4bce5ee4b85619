"""Speculation with no draft."""

import json
import shutil
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

import zoo
from tests.support import ROOT, command, export, needs_compiler, toy
from zoo.common.llm.run.sampling import Sampler, Sampling
from zoo.common.llm.run.speculation import LONGEST_MATCH, SHORTEST_MATCH, Proposal, guess, settle


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Genie feeds the token 1000. A toy soon repeats itself, so guesses are both taken and refused."""
    checkpoint = toy(tmp_path_factory.mktemp("model"), vocab=1024)
    options = {"context_length": 128, "batch_sizes": "24,1", "skip_compile": False, "weight_sharing": False}
    return export(checkpoint, tmp_path_factory.mktemp("bundle"), lookahead=True, **options).folder


@given(st.lists(st.integers(0, 2), min_size=1, max_size=30))
def test_a_guess_follows_the_longest_and_latest_match(history):
    matches = [
        (length, end)
        for length in range(SHORTEST_MATCH, LONGEST_MATCH + 1)
        for end in range(length, len(history))
        if history[end - length : end] == history[-length:]
    ]
    assert guess(history, 3) == ((history[max(matches)[1] :] * 3)[:3] if matches else [])


def test_a_guess_leaves_the_distribution_as_it_is():
    sampler, chances = Sampler(Sampling(temperature=1), np.random.default_rng(0), ()), np.array([0.5, 0.3, 0.2])
    rows = [np.log(chances).astype(np.float32)] * 2
    drawn = Counter(settle(sampler, [0], [Proposal(1, np.eye(3)[1])], rows)[0] for _ in range(3000))
    assert chisquare([drawn[token] for token in range(3)], 3000 * chances).pvalue > 0.01


@pytest.mark.parametrize("backend", ["cpu", pytest.param("htp", marks=needs_compiler)])
def test_greedy_answers_are_the_same_in_fewer_calls(folder, backend):
    with zoo.load(folder, backend) as model:
        replies = []
        for wanted in (True, False):
            model.use_lookahead(wanted)
            replies.append(reply := model.generate("abab abab cd", raw=True, max_new_tokens=200))
            list(reply)
    quick, plain = replies
    assert (quick.tokens, quick.stop_reason) == (plain.tokens, "context_full")
    assert quick.calls < plain.calls == len(plain.tokens) and 0 < quick.draft_acceptance < 1


def test_the_command_counts_calls_and_a_bundle_without_it_says_so(folder, bundle):
    found = json.loads(command("run", folder, "--prompt", "a", "--lookahead", "--max-new-tokens", 5, "--json").stdout)
    assert 0 < found["calls"] <= 5 and zoo.verify(folder) == []
    with pytest.raises(zoo.Refused, match="exported with --lookahead"):
        zoo.load(bundle, lookahead=True)


@needs_compiler
@pytest.mark.parametrize("seed", range(6))
def test_genies_own_lookahead_gives_the_same_tokens(folder, tmp_path, seed):
    own, prompt = (
        shutil.copytree(folder / "sm8650", tmp_path / "chip"),
        np.random.default_rng(seed).integers(2, 258, 9 + 7 * seed).tolist(),
    )
    shutil.copy(own / "genie_lade_config.json", own / "genie_config.json")
    subprocess.run(
        [sys.executable, ROOT / "tests/genie_driver.py", json.dumps(prompt), "99", "said.json"], cwd=own, check=True
    )
    said = json.loads((own / "said.json").read_text())[:60]
    with zoo.load(folder, "htp") as model:
        logits = model.logits(prompt + said)[len(prompt) - 1 : -1]
    assert len(said) > 8 and logits.argmax(1).tolist() == said
