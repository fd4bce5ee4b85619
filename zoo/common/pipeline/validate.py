"""`zoo validate`: the gate on a finished bundle, with any backend."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import appearing
from zoo.common.bundle.binaries import binary_faults
from zoo.common.bundle.edits import file_entry, kept_note, set_aside
from zoo.common.bundle.evidence import is_summary, with_problems, with_verdicts
from zoo.common.bundle.failures import remember_failures
from zoo.common.bundle.manifest import (
    MANIFEST,
    REPORT,
    UNCOMPILED,
    FileEntry,
    M,
    Manifest,
    Origin,
    SourceEntry,
    Verdict,
)
from zoo.common.bundle.reading import Bundle, open_bundle
from zoo.common.bundle.upgrade import serialize
from zoo.common.bundle.workspace import locked
from zoo.common.checkpoint.source import Source, with_adapter
from zoo.common.pipeline.evidence import summaries, table_faults
from zoo.common.pipeline.kind import EvalOptions, Kind, L, P, R
from zoo.common.progress import Progress

ADAPTER_ORIGIN = "-adapter"  # after the hash of the weights


def validate(
    kind: Kind[R, P, M, L],
    opened: Bundle[M],
    backend: str,
    checkpoint: str | Path | None,
    evaluation: EvalOptions,
    options: BackendOptions,
    adapter: str | Path | None = None,
) -> Verdict:
    """The verdict, which is also recorded in the bundle's manifest and report."""
    manifest, runner = opened.manifest, kind.open_backend(backend, opened, options)
    for name in (name for name in manifest.files if not is_summary(name)):
        (opened.edited if name.endswith(".json") else opened.file)(name)  # people tune Genie's config by hand

    source = partial(original_source, kind, manifest, checkpoint, adapter, options.cache)

    from zoo.common.bundle.verify import contradictions

    foreign = [*binary_faults(manifest), *chain(*table_faults(kind, opened, options.cache).values())]
    problems = list(dict.fromkeys([*contradictions(opened, kind.contradictions), *foreign]))
    if foreign and runner.compiled:  # which might only crash on such a binary, and leave no verdict
        runner = kind.open_backend(UNCOMPILED, opened, options)
    verdict = with_problems(kind.exporter().judge(opened, runner, source, evaluation, options), problems)
    manifest = with_verdicts(manifest, [verdict.for_manifest()])
    try:
        remember_failures(options.cache, manifest, kind.verdict)
        with locked(opened.folder):
            current = open_bundle(opened.folder, kind.manifest)
            if _judged_files(current.manifest) == _judged_files(manifest):
                manifest = with_verdicts(current.manifest, [verdict.for_manifest()])
                record(kind, replace(current, manifest=manifest), options.progress, {})
    except (OSError, Refused) as error:
        options.progress.note(f"The verdict was not recorded in the manifest: {error}")
    if verdict.passed and (failed := next((old for old in manifest.validations if not old.passed), None)):
        stands = f"The bundle stays marked as failed: on {failed.ran_on}, with {failed.text}, {failed.failures[0]}."
        return replace(verdict, caveat=f"{stands} Only the same trial, taken as far, replaces that.")
    return verdict


def original_source(
    kind: Kind[R, P, M, L], manifest: M, checkpoint: str | Path | None, adapter: str | Path | None, cache: Cache
) -> Source:
    """Finds the float model that a bundle was exported from, unless it is given."""
    origin, key = manifest.source, manifest.source.weights_sha256
    base = kind.find_source(checkpoint or _original(origin, key, "--checkpoint", cache), None)
    if origin.adapter and not adapter:
        return with_adapter(base, _original(origin.adapter, key + ADAPTER_ORIGIN, "--adapter", cache))
    return with_adapter(base, adapter)


def _judged_files(manifest: Manifest) -> dict[str, FileEntry]:
    return {name: entry for name, entry in manifest.files.items() if not is_summary(name)}


def record(
    kind: Kind[R, P, M, L], bundle: Bundle[M], progress: Progress, more: Mapping[str, bytes | Callable[[Path], None]]
) -> None:
    """Writes the manifest, the summaries and `more` files. All are written before any is replaced."""
    folder, files, written = bundle.folder, bundle.manifest.files, {}
    with ExitStack() as stack:
        new_manifest = stack.enter_context(appearing(folder / MANIFEST))
        for name, content in {**more, **summaries(kind, bundle)}.items():
            own = hashlib.sha256(content).hexdigest() if isinstance(content, bytes) else None
            unchanged = name in files and own == files[name].sha256
            inside = (folder / name).parent.resolve().is_relative_to(folder.resolve())
            if inside and name in (*files, *more, REPORT) and not (unchanged and (folder / name).exists()):
                new = stack.enter_context(appearing(folder / name))
                new.write_bytes(content) if isinstance(content, bytes) else content(new)
                written[name] = file_entry(new)
        new_manifest.write_bytes(serialize(replace(bundle.manifest, files=files | written)))
        for name in written.keys() & files.keys():
            if kept := set_aside(folder / name, files[name]):
                progress.note(kept_note(kept, folder))


def _original(origin: SourceEntry | Origin, key: str, option: str, cache: Cache) -> str:
    if origin.revision:
        return f"{origin.name}@{origin.revision}"
    # A bundle holds no path of the machine that made it; that machine's cache does.
    path = cache.recall("origins", key, str)
    if path is None or not Path(path).exists():
        raise Refused(f"This bundle was exported from a folder, {origin.name!r}. Say where it is with {option} DIR.")
    return path
