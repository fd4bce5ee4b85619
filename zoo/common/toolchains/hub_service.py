"""Qualcomm AI Hub, through its own client. Every upload and job is remembered, so that a rerun repeats none."""

import io
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zoo.common.base.cache import Cache, read_record, write_record
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import sha256
from zoo.common.base.keys import digest
from zoo.common.progress import Progress
from zoo.common.recipe.chips import Chip, find_chip
from zoo.common.toolchains import logs
from zoo.common.toolchains.qairt import release

try:
    import qai_hub
    from qai_hub.client import Error, RateLimitedError
    from qai_hub.public_rest_api import APIException
    from qai_hub.util.zipped_model import zip_model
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
                served = [one for one in self.client.get_frameworks() if one.name.upper() in ("QAIRT", "QNN")]
        except ZooError as error:
            cause = str(error).partition(" Run the same")[0]
            raise Refused(f"{cause} Check the network, and run `qai-hub configure --api_token TOKEN`.") from error
        self.devices = {chip: _device(hosted, chip) for chip in chips}
        self._versions: dict[str, list[str]] = {one.full_version or one.api_version: one.api_tags for one in served}

    def named_version(self, name: str | None) -> str:
        """Finds a version by its number, with or without the last part, or by one of the service's tags."""
        wanted = str(name or "default").strip().lower()
        number = re.fullmatch(r"\d+\.\d+[.\d]*", wanted)
        for version, tags in self._versions.items():
            if wanted in tags or (number and release(wanted)[:2] == release(version)[:2]):
                return version
        raise Refused(f"AI Hub has no QAIRT {wanted}. Give --qairt-version one of {', '.join(self._versions)}.")

    def version_that_loads(self, compiler: str | None) -> str:
        """The oldest that is new enough. A bundle that does not say which compiled it gets the newest."""
        known = compiler if compiler and any(release(compiler)) else max(self._versions, key=release, default="")
        if able := [version for version in self._versions if release(version)[:2] >= release(known)[:2]]:
            return min(able, key=release)
        raise Refused(
            f"The binaries were compiled with QAIRT {compiler}, and AI Hub has only {', '.join(self._versions)}, "
            "which cannot load them. Export with --toolchain hub."
        )

    def upload(self, path: Path) -> Any:
        """A file, or a folder of them."""
        hashes = {file.name: sha256(file) for file in (sorted(path.iterdir()) if path.is_dir() else [path])}
        with self._remembered(f"upload of {path.name}", hashes) as record:
            if model_id := read_record(record, str):
                return self.client.get_model(model_id)
            # Given a folder, the client would zip it into the system's temporary folder, and leave it there.
            with (
                TemporaryDirectory(prefix=".uploading-", dir=path.parent) if path.is_dir() else nullcontext() as scratch
            ):
                model = self.client.upload_model(zip_model(scratch, str(path)) if scratch else str(path), path.name)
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
            logged = [Path(file).read_text("utf-8", "replace") for file in job.download_job_logs(scratch)]
            log = "\n".join([*logged, log])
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
    """The chip itself, or else one that the compiler takes for the same."""
    alike = []
    for device in hosted:
        for name in (attribute.removeprefix("chipset:") for attribute in device.attributes if "chipset:" in attribute):
            with suppress(Refused):
                if (found := find_chip(name)).soc_model == chip.soc_model:
                    alike.append((found != chip, device))
    if not alike:
        raise Refused(f"AI Hub hosts no device with {chip.name} ({chip.title}). `qai-hub list-devices` shows them.")
    return min(alike, key=lambda pair: pair[0])[1]
