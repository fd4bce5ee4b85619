"""What pip is asked to install on each host. The hosts that lack a wheel are as pip's index shows them."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "left_out"),
    [
        ("linux", "x86_64", set()),
        ("linux", "aarch64", set()),
        ("win32", "AMD64", set()),
        ("win32", "ARM64", {"openvino", "torch", "aimet-torch", "peft"}),
        ("darwin", "arm64", {"onnxruntime-qnn"}),
        ("darwin", "x86_64", {"onnxruntime-qnn", "openvino"}),
    ],
)
def test_a_library_is_left_out_only_where_it_has_no_wheel(system, machine, left_out):
    listed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    host = {"sys_platform": system, "platform_machine": machine}
    assert {one.name for one in listed if one.marker and not one.marker.evaluate(host)} == left_out
