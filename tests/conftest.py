import gc
import os
import signal

import pytest
from hypothesis import settings

# No test reaches the Hub; those about it start a stand-in on loopback.
os.environ["HF_HUB_OFFLINE"] = "1"
# Nor AI Hub, whatever account this machine has.
os.environ["QAIHUB_CLIENT_INI"] = os.path.join(os.devnull, "client.ini")  # noqa: PTH118

from tests.support import export, toy
from zoo.common.llm.quantize import blocks

# torch and transformers leave a million objects that never die, and every full collection would walk them.
gc.freeze()
gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell's background job starts with Ctrl-C ignored, and the tests of interruption need it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    os.environ["ZOO_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    return toy(tmp_path_factory.mktemp("checkpoint"))


@pytest.fixture(scope="session")
def bundle(checkpoint, tmp_path_factory):
    """Two chunks, compiled and validated. Tests that change it work on a copy."""
    return export(
        checkpoint, tmp_path_factory.mktemp("bundle"), chunks=2, skip_compile=False, skip_validate=False
    ).folder


@pytest.fixture
def quantized(monkeypatch):
    """The blocks that get quantized, in order."""
    names, real = [], blocks.quantize_block

    def recording(job, name, *paths):
        names.append(name)
        return real(job, name, *paths)

    monkeypatch.setattr(blocks, "quantize_block", recording)
    return names
