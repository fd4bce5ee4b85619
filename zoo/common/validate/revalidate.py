"""`zoo validate`: the gate on a finished bundle, with any backend and text."""

from pathlib import Path

from zoo.common.bundle.manifest import MANIFEST, Manifest, Verdict, serialize, with_verdict
from zoo.common.bundle.reading import open_bundle
from zoo.common.bundle.workspace import locked
from zoo.common.cache import Cache
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.checkpoint.tensors import open_tensors
from zoo.common.errors import Refused
from zoo.common.files import write_atomically
from zoo.common.progress import Progress
from zoo.common.runtime.backend import open_backend
from zoo.common.text.corpus import VALIDATION, read_corpus
from zoo.common.validate.sample import validation_windows


def validate(
    bundle: str | Path,
    backend: str = "cpu",
    *,
    text: str | Path | None = None,
    checkpoint: str | Path | None = None,
    windows: int | None = None,
    window_length: int | None = None,
    cache_dir: str | Path | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """The verdict, which is also recorded in the bundle's manifest."""
    opened, cache, progress = open_bundle(bundle), Cache.at(cache_dir), progress or Progress()
    manifest = opened.manifest
    corpus = read_corpus(Path(text or VALIDATION).expanduser())
    if corpus.digest == manifest.calibration_sha256:
        raise Refused(f"{corpus.name} is the text that calibrated this bundle, and would flatter it. Give another.")
    runner = open_backend(backend, opened, True, cache, progress)
    shapes = manifest.dimensions, manifest.batch_sizes, manifest.context_length
    tokens = validation_windows(corpus, opened.tokenizer(), *shapes, runner.slow, window_length, windows)
    for name in manifest.files:
        if not name.endswith(".json"):  # people tune Genie's config by hand
            opened.file(name)
    source = find_source(checkpoint) if checkpoint else _original(manifest, cache)
    tensors = open_tensors(source, read_dimensions(source.folder))
    if tensors.dims != manifest.dimensions or tensors.fingerprint(cache) != manifest.source.weights_sha256:
        raise Refused(
            f"{source.folder} does not hold the config and weights that this bundle was exported from. "
            "Give those with --checkpoint, or export again."
        )

    from zoo.common.validate.gate import judge

    verdict = judge(manifest, runner, source.folder, tensors, corpus.name, tokens, progress)
    try:
        with locked(opened.folder):
            current = open_bundle(opened.folder).manifest
            if current.files == manifest.files:
                write_atomically(opened.folder / MANIFEST, serialize(with_verdict(current, verdict)))
    except (OSError, Refused) as error:
        progress.note(f"The verdict was not recorded in the manifest: {error}")
    return verdict


def _original(manifest: Manifest, cache: Cache) -> Source:
    origin = manifest.source
    if origin.revision:
        return find_source(origin.name, origin.revision)
    # A bundle holds no path of the machine that made it; that machine's cache does.
    folder = cache.recall("origins", origin.weights_sha256, str)
    if folder is None or not Path(folder).is_dir():
        raise Refused(
            f"This bundle was exported from a folder, {origin.name!r}. Say where it is with --checkpoint DIR."
        )
    return find_source(folder)
