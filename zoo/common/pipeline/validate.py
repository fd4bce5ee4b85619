"""`zoo validate`: the gate on a finished bundle, with any backend."""

from dataclasses import replace
from pathlib import Path

from zoo.common.backends.backend import Access
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import appearing
from zoo.common.bundle.evidence import with_problems, with_verdicts
from zoo.common.bundle.manifest import MANIFEST, REPORT, M, Manifest, Origin, SourceEntry, Verdict, serialize
from zoo.common.bundle.reading import Bundle, open_bundle
from zoo.common.bundle.report import render_report
from zoo.common.bundle.workspace import file_entry, locked
from zoo.common.checkpoint.source import Source, find_source, with_adapter
from zoo.common.pipeline.kind import Kind, L, P, R, Trial

ADAPTER_ORIGIN = "-adapter"  # after the hash of the weights


def validate(
    kind: Kind[R, P, M, L],
    opened: Bundle[M],
    backend: str,
    checkpoint: str | Path | None,
    trial: Trial,
    access: Access,
    adapter: str | Path | None = None,
) -> Verdict:
    """The verdict, which is also recorded in the bundle's manifest and report."""
    manifest: Manifest = opened.manifest
    runner = kind.open_backend(backend, opened, access)
    for name in manifest.files.keys() - {REPORT}:
        (opened.edited if name.endswith(".json") else opened.file)(name)  # people tune Genie's config by hand

    def source() -> Source:
        origin, key = manifest.source, manifest.source.weights_sha256
        base = find_source(checkpoint or _original(origin, key, "--checkpoint", access.cache))
        if origin.adapter and not adapter:
            return with_adapter(base, _original(origin.adapter, key + ADAPTER_ORIGIN, "--adapter", access.cache))
        return with_adapter(base, adapter)

    from zoo.common.bundle.verify import contradictions

    problems = contradictions(opened, kind.contradictions)
    verdict = with_problems(kind.exporter().judge(opened, runner, source, trial, access), problems)
    try:
        with locked(opened.folder):
            current = open_bundle(opened.folder, kind.manifest).manifest
            if current.files | {REPORT: None} == manifest.files | {REPORT: None}:
                manifest = _recorded(opened.folder, with_verdicts(current, [verdict]))
    except (OSError, Refused) as error:
        access.progress.note(f"The verdict was not recorded in the manifest: {error}")
    if verdict.passed and (failed := next((old for old in manifest.validations if not old.passed), None)):
        stands = f"The bundle stays marked as failed: on {failed.ran_on}, with {failed.text}, {failed.failures[0]}."
        return replace(verdict, caveat=f"{stands} Only the same trial, taken as far, replaces that.")
    return verdict


def _recorded(folder: Path, manifest: Manifest) -> Manifest:
    """Both files are written before either is replaced, so that a full disk leaves the bundle as it was."""
    with appearing(folder / MANIFEST) as new_manifest, appearing(folder / REPORT) as new_report:
        new_report.write_bytes(render_report(manifest).encode())
        manifest = replace(manifest, files=manifest.files | {REPORT: file_entry(new_report)})
        new_manifest.write_bytes(serialize(manifest))
    return manifest


def _original(origin: SourceEntry | Origin, key: str, option: str, cache: Cache) -> str:
    if origin.revision:
        return f"{origin.name}@{origin.revision}"
    # A bundle holds no path of the machine that made it; that machine's cache does.
    path = cache.recall("origins", key, str)
    if path is None or not Path(path).exists():
        raise Refused(f"This bundle was exported from a folder, {origin.name!r}. Say where it is with {option} DIR.")
    return path
