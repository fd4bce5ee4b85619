"""What a newcomer types first."""

import os
import shlex
import tomllib

import pytest

from tests.support import ROOT, command
from zoo.cli.examples import EXAMPLES


def test_the_version_is_the_packages():
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert command("--version").stdout == f"zoo {stated}\n"


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name != "zoo"])
def test_each_commands_help_has_examples_with_its_own_options(name):
    options, examples = command(name, "--help", env=os.environ | {"COLUMNS": "200"}).stdout.split("Examples:")
    for example in EXAMPLES[name]:
        assert f"zoo {example}" in examples
        assert all(word in options for word in shlex.split(example) if word.startswith("--"))
