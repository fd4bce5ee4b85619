"""server.py NAME LISTENER: loads libraries, and then forks a process for each client. A client's end kills it."""

import atexit
import ctypes
import gc
import marshal
import os
import runpy
import select
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from tests.warm import fork_zoos_children

PR_SET_PDEATHSIG = 1
MAX_REQUEST_BYTES = 1 << 20
ROOT = Path(__file__).parents[2]


def load_genie():
    for name in ("hashlib", "json", "numpy", "pickle", "shutil", "zipfile"):
        import_module(name)


def load_qnn():
    load_genie()
    for name in ("zoo", "onnxruntime", "psutil"):  # zoo first, which turns telemetry off
        import_module(name)
    ctypes.CDLL(import_module("onnxruntime_qnn").get_qnn_htp_path())


def load_standins():
    from zoo.common.base.keys import stage_key

    for name in ("backends.htp", "llm.manifest"):
        import_module(f"zoo.common.{name}")
    stage_key("zoo.common.toolchains.local")  # which reads the source once in a process
    fork_zoos_children()


def load_zoo():
    from zoo.common.base.keys import stage_key

    for name in ("export", "emit", "quantize.blocks", "gate.verdict", "toy"):
        import_module(f"zoo.common.llm.{name}")
    for name in ("zoo.api", "tests.support", "transformers.models.llama.modeling_llama", "typer"):
        import_module(name)
    stage_key("zoo.common.llm.export")
    fork_zoos_children()


def serve(listener):
    """Returns only in a forked process, with what that is to run."""
    running = {}  # by the descriptor that tells of a process's end: its id, and its client
    while True:
        clients = {client: pid for pid, client in running.values()}
        for ready in select.select([listener, *running, *clients], [], [])[0]:
            if ready is listener:
                client = listener.accept()[0]
                request, streams, _, _ = socket.recv_fds(client, MAX_REQUEST_BYTES, 3)
                if not request:
                    client.close()
                    continue
                if (pid := os.fork()) == 0:
                    for number, stream in enumerate(streams):
                        os.dup2(stream, number)
                    for other in (listener, client, *clients):
                        other.close()
                    for descriptor in (*streams, *running):
                        os.close(descriptor)
                    return marshal.loads(request)
                for stream in streams:
                    os.close(stream)
                running[os.pidfd_open(pid)] = pid, client
            elif ready in running:
                pid, client = running.pop(ready)
                os.close(ready)
                with client, suppress(OSError):
                    client.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            elif ready.fileno() >= 0:
                os.kill(clients[ready], signal.SIGKILL)


def run(arguments, folder, environment, cores):
    """As the interpreter would, but for its slow teardown. Returns the exit status, or minus a signal."""
    os.sched_setaffinity(0, cores)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The server's own streams remember whether their files could seek.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        usual, mode = getattr(sys, name), "w" if number else "r"
        setattr(sys, name, open(number, mode, 1, usual.encoding, usual.errors, closefd=False))  # noqa: SIM115
    try:
        if arguments[0] == "-m":
            _import_from(Path.cwd())
            sys.argv = arguments[1:]
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        else:
            sys.argv = arguments
            runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, int | None):
            return (end.code or 0) % 256
        print(end.code, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        traceback.print_exc()
        return -signal.SIGINT
    except Exception:
        traceback.print_exc()
        return 1
    return 0


def _import_from(folder):
    """`python -m` looks in the current folder first, which may have a zoo of its own."""
    sys.path[0] = str(folder)
    if folder != ROOT and (folder / "zoo/__init__.py").exists():
        for name in [name for name in sys.modules if name.partition(".")[0] == "zoo"]:
            del sys.modules[name]


def main():
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # whoever started it ends it
    listener = socket.socket(fileno=int(sys.argv[2]))
    select.select([listener], [], [])  # it loads nothing until it is wanted
    gc.disable()
    {"genie": load_genie, "qnn": load_qnn, "standins": load_standins, "zoo": load_zoo}[sys.argv[1]]()
    gc.freeze()
    gc.enable()
    status = run(*serve(listener))
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    if status < 0:
        signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    os._exit(status)


if __name__ == "__main__":
    main()
