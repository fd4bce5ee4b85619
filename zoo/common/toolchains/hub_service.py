"""Qualcomm AI Hub, through its own client. Every upload and job is remembered, so that a rerun repeats none."""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.cache import Cache, digest, read_record, write_record
from zoo.common.errors import Refused, ZooError
from zoo.common.files import sha256
from zoo.common.progress import Progress
from zoo.common.recipe.chips import Chip, find_chip
from zoo.common.toolchains import logs

try:
    import qai_hub
    from qai_hub.client import Error, RateLimitedError
    from qai_hub.public_rest_api import APIException
except ImportError as error:
    raise Refused('AI Hub needs its client. In the zoo checkout, run `pip install ".[hub]"`.') from error

POLL_SECONDS = 10.0
RATE_LIMIT_WAITS = (20.0, 40.0, *[60.0] * 9)  # ten minutes, as the client itself allows; but a link job has no retry


class JobFailed(ZooError):
    def __init__(self, message: str, log: str) -> None:
        super().__init__(message)
        self.log = log


def quiet() -> redirect_stdout[io.StringIO]:
    """The client prints to standard output, which is for results."""
    return redirect_stdout(io.StringIO())


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (Error, APIException, ConnectionError) as error:
        cause = " ".join(str(error).replace("-" * 10, "").split())
        raise ZooError(
            f"AI Hub: {cause:.500} Run the same command to go on: finished uploads and jobs are kept."
        ) from error


class Service:
    def __init__(self, cache: Cache, progress: Progress, chips: Sequence[Chip]) -> None:
        self._cache, self._progress = cache, progress
        try:
            with quiet(), explained():
                self.client = qai_hub.Client()
                self.client.config.verbose = False
                hosted = [device for device in self.client.get_devices() if "framework:qnn" in device.attributes]
        except ZooError as error:
            cause = str(error).partition(" Run the same")[0]
            raise Refused(f"{cause} Check the network, and run `qai-hub configure --api_token TOKEN`.") from error
        self.devices = {chip: _device(hosted, chip) for chip in chips}

    def upload(self, path: Path) -> Any:
        """A file, or a folder of them."""
        hashes = {file.name: sha256(file) for file in (sorted(path.iterdir()) if path.is_dir() else [path])}
        with self._remembered(f"upload of {path.name}", hashes) as record:
            if model_id := read_record(record, str):
                return self.client.get_model(model_id)
            model = self.client.upload_model(str(path))
            write_record(record, model.model_id)
            return model

    def run(self, title: str, key: Any, submit: Callable[[], Any], stop: threading.Event) -> Any:
        """The finished job. One that failed is forgotten, so that the next run tries again."""
        with self._remembered(title, key) as record:
            if job_id := read_record(record, str):
                job = self.client.get_job(job_id)
            else:
                job = self._patiently(submit, stop)
                write_record(record, job.job_id)
            while not (status := job.get_status()).finished:
                _wait(stop, POLL_SECONDS)
            if status.success:
                return job
            record.unlink()
        log = str(status.message or "")
        with TemporaryDirectory() as scratch, suppress(Error, APIException):
            log = "\n".join(
                [*(Path(file).read_text("utf-8", "replace") for file in job.download_job_logs(scratch)), log]
            )
        found = logs.explain(log)
        cause = logs.explain_exit(1, log) if found.failed else str(status.message)
        raise JobFailed(f"AI Hub's job {job.job_id} ({title}) failed. {cause}\n  {job.url}", log)

    def _patiently(self, submit: Callable[[], Any], stop: threading.Event) -> Any:
        for seconds in RATE_LIMIT_WAITS:
            with suppress(RateLimitedError):
                return submit()
            self._progress.note(f"AI Hub is limiting this account's jobs. Trying again in {seconds:.0f} s.")
            _wait(stop, seconds)
        return submit()

    @contextmanager
    def _remembered(self, title: str, key: Any) -> Iterator[Path]:
        # An id means nothing to another service or account.
        account = self.client.config.api_url, self.client.config.api_token
        with self._cache.folder("hub", digest(account, title, key)[:32], title) as folder, explained():
            yield folder / "id.json"


def _wait(stop: threading.Event, seconds: float) -> None:
    if stop.wait(seconds):
        raise ZooError("Stopped waiting for AI Hub. The same command finds the job again.")


def _device(hosted: Sequence[Any], chip: Chip) -> Any:
    for device in hosted:
        for name in (attribute.removeprefix("chipset:") for attribute in device.attributes if "chipset:" in attribute):
            with suppress(Refused):
                if find_chip(name.removesuffix("-for-galaxy")) == chip:
                    return device
    raise Refused(f"AI Hub hosts no device with {chip.name} ({chip.title}). `qai-hub list-devices` shows what it has.")
