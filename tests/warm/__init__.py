"""Child processes that are forked from one which has their libraries loaded.

Importing takes a third of a toy's compiling, and most of a toy's `zoo export`. Each child is still a process of its
own, with the caller's streams, folder, environment and cores.
"""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_HERE = Path(__file__).parent


@contextmanager
def serving(*names):
    """Starts these of server.py's servers, for this process and its descendants. Only Linux has what they need."""
    with TemporaryDirectory(prefix="zoo-warm-") as folder:
        os.environ["WARM_COMPILED"] = folder
        servers = [_start(name, f"{folder}/{name}") for name in names if sys.platform == "linux"]
        try:
            yield
        finally:
            for server in servers:
                server.kill()
                server.wait()


def _start(name, address):
    # It listens from now on, so that a caller can wait in line while the libraries load.
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(address)
        listener.listen()
        os.environ[f"WARM_{name.upper()}"] = address
        line = [sys.executable, "-m", "tests.warm.server", name, str(listener.fileno())]
        return subprocess.Popen(line, stdin=subprocess.DEVNULL, cwd=_HERE.parents[1], pass_fds=[listener.fileno()])


def python(name):
    """The start of a command line, to be followed by a script or by `-m` and a module. Plain Python with no server."""
    address = os.environ.get(f"WARM_{name.upper()}")
    return [sys.executable, "-I", "-S", str(_HERE / "client.py"), address] if address else [sys.executable]


def fork_zoos_children():
    from zoo.common.llm.runtimes.genie import engine as genie
    from zoo.common.toolchains import local

    if "WARM_GENIE" in os.environ:
        genie.CHILD_COMMAND[:-1] = python("genie")
    if "WARM_QNN" in os.environ:
        local.CHILD_COMMAND[:-1] = [*python("qnn"), str(_HERE / "compiled.py")]
