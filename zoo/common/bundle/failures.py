"""Failed verdicts, which the cache keeps by the hashes of the files that failed.

An export gives the same bytes each time, so a failure follows those bytes into any folder and past any other export.
"""

from dataclasses import dataclass

from zoo.common.base.cache import Cache
from zoo.common.base.keys import digest
from zoo.common.base.records import adapter_of
from zoo.common.bundle.evidence import evidence_key, outweighs, with_earlier
from zoo.common.bundle.manifest import M, Manifest, Verdict


@dataclass(frozen=True)
class Failure:
    evidence_key: str
    verdict: str  # as JSON, since each kind of model has its own class


def remember_failures(cache: Cache, manifest: Manifest, shape: type[Verdict], forgive: bool = True) -> None:
    """Adds the bundle's failures. With `forgive`, also drops those that its own verdicts outweigh."""
    adapter, earlier = adapter_of(shape), _recall(cache, manifest)
    kept = [
        failure
        for failure in earlier
        if not (forgive and _is_outweighed(failure.evidence_key, adapter.validate_json(failure.verdict), manifest))
    ]
    # A contradiction comes from a file that was changed afterwards, and says nothing of the files as exported.
    failed = [verdict for verdict in manifest.validations if not verdict.passed and not verdict.contradictions]
    kept += [Failure(evidence_key(manifest, verdict), adapter.dump_json(verdict).decode()) for verdict in failed]
    if (kept := list(dict.fromkeys(kept))) != earlier:
        cache.remember("failures", _key(manifest), kept)


def with_remembered_failures(cache: Cache, manifest: M, shape: type[Verdict]) -> M:
    adapter = adapter_of(shape)
    known = ((one.evidence_key, adapter.validate_json(one.verdict)) for one in _recall(cache, manifest))
    return with_earlier(manifest, (verdict for key, verdict in known if key == evidence_key(manifest, verdict)))


def _is_outweighed(key: str, old: Verdict, manifest: Manifest) -> bool:
    sound = (new for new in manifest.validations if not new.contradictions)
    return key == evidence_key(manifest, old) and any(outweighs(new, old) for new in sound)


def _recall(cache: Cache, manifest: Manifest) -> list[Failure]:
    return cache.recall("failures", _key(manifest), list[Failure]) or []


def _key(manifest: Manifest) -> str:
    return digest([manifest.files.get(chunk.weight_file) for chunk in manifest.chunks])[:32]
