"""What the export and `zoo validate` share: finding faults without running a model, and writing a verdict down."""

from zoo.common.base.cache import Cache
from zoo.common.base.keys import stage_key
from zoo.common.bundle.evidence import is_summary
from zoo.common.bundle.manifest import REPORT, M
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.report import render_report
from zoo.common.pipeline.kind import Kind, L, P, R


def table_faults(kind: Kind[R, P, M, L], bundle: Bundle[M], cache: Cache) -> dict[str, list[str]]:
    """By chip, where a runtime on this host can read the table of graphs in the shipped binaries."""
    found, read = {}, kind.exporter().read_tables
    for target in bundle.manifest.targets:
        files = [bundle.manifest.files.get(binary.file) for binary in target.binaries]
        key = stage_key(read.__module__, files, [binary.graphs for binary in target.binaries])
        # Only a success is kept: a failure may be this host's.
        if (faults := [] if cache.recall("tables", key, bool) else read(bundle, target.name)) is not None:
            found[target.name] = faults
            if not faults:
                cache.remember("tables", key, True)
    return found


def summaries(kind: Kind[R, P, M, L], bundle: Bundle[M]) -> dict[str, bytes]:
    """The files that state the bundle's status: its report, and the README of each chip's folder."""
    readmes = {name: content for name, content in kind.small_files(bundle).items() if is_summary(name)}
    return readmes | {REPORT: render_report(bundle.manifest).encode()}
