"""A child process for what may crash or never end. It answers pickled requests."""

import pickle
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from zoo.common.base.errors import ZooError


class Child:
    def __init__(self, command: Sequence[str], explain: Callable[[int, str], str], folder: Path | None = None) -> None:
        """`explain` gives the cause of its end, from its exit status and its log."""
        self._explain = explain
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  (closed with the child)
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._log, cwd=folder)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: Any, doing: str) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except BaseException as error:
            try:
                if not isinstance(error, EOFError | BrokenPipeError | pickle.UnpicklingError):
                    raise  # interrupted: its reply would be taken for that of the next request
                status = self._process.wait()
                self._log.seek(0)
                cause = self._explain(status, self._log.read().decode(errors="replace"))
                raise ZooError(f"{doing} failed. {cause}") from error
            finally:
                self.close()

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()
        self._log.close()
