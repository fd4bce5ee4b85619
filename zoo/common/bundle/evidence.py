"""Which verdicts a bundle keeps, and the status that they give it. A verdict is evidence about certain files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from zoo.common.bundle.manifest import REPORT, FileEntry, M, Manifest, Status, Verdict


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
        kept = (*(old for old in kept if not _outweighs(verdict, old)), verdict)
    return replace(manifest, validations=kept, status=status_of(kept))


def with_inherited(manifest: M, earlier: Iterable[Manifest]) -> M:
    """An export that makes the same files again keeps what was found out about them, after its own verdicts."""
    kept = list(manifest.validations)
    for old in earlier:
        for verdict in old.validations:
            same = judged_files(old, verdict) == judged_files(manifest, verdict)
            if same and not any(_outweighs(newer, verdict) for newer in kept):
                kept.append(verdict)
    return replace(manifest, validations=tuple(kept), status=status_of(kept))


def with_problems(verdict: Verdict, problems: Sequence[str]) -> Verdict:
    """For what is known to be wrong without running anything."""
    return replace(verdict, passed=False, failures=(*problems, *verdict.failures)) if problems else verdict


def status_of(verdicts: Sequence[Verdict]) -> Status:
    outcomes = {verdict.outcome for verdict in verdicts}
    return "failed" if "failed" in outcomes else "passed" if "passed" in outcomes else "unvalidated"


def failure_of(manifest: Manifest) -> str | None:
    """Why a bundle is marked as failed, in words that follow its name."""
    failures = [failure for verdict in manifest.validations for failure in verdict.failures]
    if manifest.status != "failed" and not failures:
        return None
    return f"failed the quality gate: {'; '.join(failures[:2]) or 'its manifest gives no cause'}"


def _outweighs(new: Verdict, old: Verdict) -> bool:
    """The same trial in the same place, taken at least as far. A verdict with no hash knows its text by name."""
    same_text = new.text_sha256 == old.text_sha256 if old.text_sha256 else new.text == old.text
    same_place = (new.backend, new.ran_on) == (old.backend, old.ran_on)
    return same_text and same_place and all(a >= b for a, b in zip(new.extent, old.extent, strict=True))


def judged_files(manifest: Manifest, ran: Place) -> dict[str, FileEntry]:
    """Only the chips that a verdict names bear on it, or all if it ran binaries and names none."""
    chips = set(manifest.chips)
    named = {chip for chip in chips if chip in ran.ran_on}
    unread = {REPORT, "aimet"} | (chips - named if named or not ran.compiled else set())
    return {name: entry for name, entry in manifest.files.items() if name.partition("/")[0] not in unread}
