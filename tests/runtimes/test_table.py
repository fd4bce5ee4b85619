"""The real Genie reads the table of graphs from binaries that share weights, which nothing on x86 can load."""

import random
import shutil
from dataclasses import replace

import pytest

from tests.support import ROOT, needs_compiler
from zoo.common.bundle.reading import open_bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtimes.genie.graph_table import can_read_table, graph_table_faults

pytestmark = needs_compiler
RELEASED = ROOT / "tests/bundles/format_1_compiled"
UNREADABLE = "Genie cannot read sm8650/part_2_of_2.bin"


@pytest.mark.parametrize("chip", ["sm8650", "sm8450"], ids=["shared", "unshared"])
def test_the_compilers_binaries_hold_the_manifests_graphs(chip):
    released = open_bundle(RELEASED, LlmManifest)
    assert (can_read_table(released, chip), graph_table_faults(released, chip)) == (True, [])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda own: bytes(len(own)), UNREADABLE),
        (lambda own: random.Random(0).randbytes(len(own)), UNREADABLE),
        (lambda own: own[: len(own) // 2], UNREADABLE),
        (lambda _: (RELEASED / "sm8650/part_1_of_2.bin").read_bytes(), "not find prompt_ar4_cl32_2_of_2 in sm8650/"),
    ],
    ids=["zeros", "noise", "cut short", "another chunk"],
)
def test_a_spoilt_binary_is_named(tmp_path, spoil, fault):
    binary = shutil.copytree(RELEASED, tmp_path / "copy") / "sm8650/part_2_of_2.bin"
    binary.write_bytes(spoil(binary.read_bytes()))
    assert fault in graph_table_faults(open_bundle(tmp_path / "copy", LlmManifest), "sm8650")[0]


def test_binaries_of_a_later_qairt_are_not_judged():
    released = open_bundle(RELEASED, LlmManifest)
    targets = tuple(replace(target, qairt="2.99.0") for target in released.manifest.targets)
    assert not can_read_table(replace(released, manifest=replace(released.manifest, targets=targets)), "sm8650")
