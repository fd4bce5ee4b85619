"""`zoo validate`: the gate on a finished bundle, with any backend."""

from dataclasses import replace
from pathlib import Path

from zoo.common.bundle.manifest import MANIFEST, REPORT, Manifest, Verdict, serialize, with_verdict
from zoo.common.bundle.reading import open_bundle
from zoo.common.bundle.workspace import file_entry, locked
from zoo.common.cache import Cache
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.errors import Refused
from zoo.common.files import write_atomically
from zoo.common.kinds import Trial, backend_module, kind_named
from zoo.common.runtime.backend import Access, open_backend
from zoo.common.validate.report import render_report


def validate(bundle: str | Path, backend: str, checkpoint: str | Path | None, trial: Trial, access: Access) -> Verdict:
    """The verdict, which is also recorded in the bundle's manifest and report."""
    opened = open_bundle(bundle)
    manifest: Manifest = opened.manifest
    runner = open_backend(backend_module(manifest, backend), opened, access)
    for name in manifest.files:
        if not name.endswith((".json", REPORT)):  # people tune Genie's config by hand
            opened.file(name)

    def source() -> Source:
        return find_source(checkpoint) if checkpoint else _original(manifest, access.cache)

    verdict = kind_named(manifest.kind).judge(opened, runner, source, trial, access)
    try:
        with locked(opened.folder):
            current: Manifest = open_bundle(opened.folder).manifest
            if current.files | {REPORT: None} == manifest.files | {REPORT: None}:
                current = with_verdict(current, verdict)
                write_atomically(opened.folder / REPORT, render_report(current))
                current = replace(current, files=current.files | {REPORT: file_entry(opened.folder / REPORT)})
                write_atomically(opened.folder / MANIFEST, serialize(current))
    except (OSError, Refused) as error:
        access.progress.note(f"The verdict was not recorded in the manifest: {error}")
    return verdict


def _original(manifest: Manifest, cache: Cache) -> Source:
    origin = manifest.source
    if origin.revision:
        return find_source(origin.name, origin.revision)
    # A bundle holds no path of the machine that made it; that machine's cache does.
    folder = cache.recall("origins", origin.weights_sha256, str)
    if folder is None or not Path(folder).exists():
        raise Refused(
            f"This bundle was exported from a folder, {origin.name!r}. Say where it is with --checkpoint DIR."
        )
    return find_source(folder)
