import gc
import os
import signal
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests import cores, warm

# No test reaches the Hub; those about it start a stand-in on loopback.
os.environ["HF_HUB_OFFLINE"] = "1"
# Nor AI Hub, whatever account this machine has.
os.environ["QAIHUB_CLIENT_INI"] = os.path.join(os.devnull, "client.ini")  # noqa: PTH118
cores.use_one_thread()

# These start first, so that the workers end together.
LONGEST_FILES = ("families", "logits", "phone", "resume", "speed", "planner", "draft", "quantize", "catalogue")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell's background job starts with Ctrl-C ignored, and the tests of interruption need it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the tests that need Qualcomm's compiler.")


def pytest_configure(config):
    """xdist's controller runs this too, so torch is imported only later."""
    if worker := getattr(config, "workerinput", None):
        cores.keep_to_share(int(worker["workerid"].removeprefix("gw")), worker["workercount"])
    else:
        config.add_cleanup((servers := ExitStack()).close)
        servers.enter_context(warm.serving("genie", "qnn", "standins", "zoo"))


@pytest.hookimpl(wrapper=True)
def pytest_collection(session):
    """torch and transformers leave a million objects that never die, and every full collection would walk them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_collection_modifyitems(config, items):
    from tests.support import needs_compiler

    warm.fork_zoos_children()
    ranks = {f"test_{name}.py": rank for rank, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: ranks.get(item.path.name, len(ranks)))
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if needs_compiler.mark in item.iter_markers()])
        items[:] = [item for item in items if needs_compiler.mark not in item.iter_markers()]


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    os.environ["ZOO_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    from tests.support import toy

    return toy(tmp_path_factory.mktemp("checkpoint"))


@pytest.fixture(scope="session")
def bundle(checkpoint, tmp_path_factory):
    """Two chunks, compiled and validated. Tests that change it work on a copy."""
    from tests.support import export

    return export(
        checkpoint, tmp_path_factory.mktemp("bundle"), chunks=2, skip_compile=False, skip_validate=False
    ).folder


@pytest.fixture
def compiling_anew(monkeypatch):
    """The compiler runs even on input that it has already had in this run."""
    monkeypatch.delenv("WARM_COMPILED")


@pytest.fixture
def quantized(monkeypatch):
    """The blocks that get quantized, in order."""
    from zoo.common.llm.quantize import blocks

    names, real = [], blocks.quantize_block

    def recording(job, name, *paths):
        names.append(name)
        return real(job, name, *paths)

    monkeypatch.setattr(blocks, "quantize_block", recording)
    return names
