"""Which verdicts a bundle keeps, and the status that they give it. A verdict is evidence about certain files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from zoo.common.base.keys import digest
from zoo.common.bundle.manifest import README, REPORT, M, Manifest, Status, Verdict


class Place(Protocol):
    """A verdict, or the backend that is about to give one."""

    @property
    def ran_on(self) -> str: ...
    @property
    def compiled(self) -> bool: ...


def with_verdicts(manifest: M, verdicts: Iterable[Verdict]) -> M:
    """A verdict replaces only those that it outweighs."""
    kept = manifest.validations
    for verdict in verdicts:
        kept = (*(old for old in kept if not outweighs(verdict, old)), verdict)
    return replace(manifest, validations=kept, status=status_of(kept))


def with_inherited(manifest: M, earlier: Iterable[Manifest]) -> M:
    """An export that makes the same files again keeps what was found out about them."""
    verdicts = ((old, verdict) for old in earlier for verdict in old.validations if not verdict.contradictions)
    return with_earlier(
        manifest, (one for old, one in verdicts if evidence_key(old, one) == evidence_key(manifest, one))
    )


def with_earlier(manifest: M, verdicts: Iterable[Verdict]) -> M:
    """Adds, after the bundle's own verdicts, those that none of them outweighs."""
    kept = list(manifest.validations)
    for verdict in verdicts:
        if not any(outweighs(newer, verdict) for newer in kept):
            kept.append(verdict)
    return replace(manifest, validations=tuple(kept), status=status_of(kept))


def with_problems(verdict: Verdict, problems: Sequence[str]) -> Verdict:
    """Fails a verdict for what is known to be wrong without running anything."""
    if not problems:
        return verdict
    found = (*problems, *verdict.contradictions)
    return replace(verdict, passed=False, failures=(*problems, *verdict.failures), contradictions=found)


def status_of(verdicts: Sequence[Verdict]) -> Status:
    outcomes = {verdict.outcome for verdict in verdicts}
    return "failed" if "failed" in outcomes else "passed" if "passed" in outcomes else "unvalidated"


def failure_of(manifest: Manifest) -> str | None:
    """Why a bundle is marked as failed, in words that follow its name."""
    failures = [failure for verdict in manifest.validations for failure in verdict.failures]
    if manifest.status != "failed" and not failures:
        return None
    return f"failed the quality gate: {'; '.join(failures[:2]) or 'its manifest gives no cause'}"


def outweighs(new: Verdict, old: Verdict) -> bool:
    """The same trial in the same place, taken at least as far. A verdict with no hash knows its text by name."""
    same_text = new.text_sha256 == old.text_sha256 if old.text_sha256 else new.text == old.text
    same_place = (new.backend, new.ran_on) == (old.backend, old.ran_on)
    return same_text and same_place and all(a >= b for a, b in zip(new.extent, old.extent, strict=True))


def evidence_key(manifest: Manifest, ran: Place) -> str:
    """The hash of all that a verdict is about: the thresholds, and the files that were read where it ran.

    Only the chips that it names bear on it, or all if it ran binaries and names none.
    """
    chips = set(manifest.chips)
    named = {chip for chip in chips if chip in ran.ran_on}
    unread = {"aimet"} | (chips - named if named or not ran.compiled else set())
    read = [name for name in manifest.files if name.partition("/")[0] not in unread and not is_summary(name)]
    return digest({name: manifest.files[name] for name in read}, manifest.thresholds)


def is_summary(name: str) -> bool:
    """Whether a file states the bundle's status, and so is written anew with each verdict."""
    return name == REPORT or name.partition("/")[2] == README
