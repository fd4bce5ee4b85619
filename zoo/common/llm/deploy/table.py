"""The runtimes that a bundle can be written for, and the files that they have in a chip's folder."""

from collections.abc import Iterable, Sequence

from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import TOKENIZER_FOLDER
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.deploy import genai, genie, powerserve
from zoo.common.llm.deploy.runtime import Content, Folder, Outline, Runtime
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe.chips import find_chip
from zoo.common.text import tokenizer

RUNTIMES = {runtime.name: runtime for runtime in (genie.RUNTIME, genai.RUNTIME, powerserve.RUNTIME)}
README = "README.md"


def chosen_runtimes(names: Sequence[str] | None, outline: Outline) -> tuple[str, ...]:
    """With none asked for, the bundle may be for an app of one's own, and Genie's limits are only warnings."""
    if names is None:
        return (genie.RUNTIME.name,)
    if not (asked := {name.lower() for name in names}) or asked - RUNTIMES.keys():
        raise Refused(
            f"--runtime is {','.join(names)!r:.100}. Choose from {', '.join(RUNTIMES)}, with commas. "
            "genie also serves ChatApp and GenieX, and genai is onnxruntime-genai."
        )
    chosen = tuple(name for name in RUNTIMES if name in asked)
    if refusals := [refusal for runtime in _named(chosen) for refusal in runtime.refusals(outline)]:
        raise Refused(" ".join(refusals))
    return chosen


def runtime_warnings(names: Sequence[str], outline: Outline) -> list[str]:
    return [line for runtime in _named(names) for line in (*runtime.refusals(outline), *runtime.notes(outline))]


def file_names(names: Sequence[str], outline: Outline, chunks: int) -> list[str]:
    return [README, *dict.fromkeys(name for runtime in _named(names) for name in runtime.file_names(outline, chunks))]


def folder_files(folder: Folder) -> dict[str, Content]:
    runtimes = _named(folder.manifest.runtimes)
    files = {name: content for runtime in runtimes for name, content in runtime.files(folder).items()}
    return files | {README: _readme(folder)}


def readme(bundle: Bundle[LlmManifest], chip: str) -> bytes:
    """The README of a chip's folder. It opens with the manifest's status, so it is written anew with each verdict."""
    return _readme(Folder(bundle, chip, bundle.tokenizer()))


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    manifest = bundle.manifest
    problems = [*genie.graph_contradictions(manifest), *powerserve.graph_contradictions(bundle)]
    runtimes = _named(manifest.runtimes)
    if not any(bundle.fault(f"{TOKENIZER_FOLDER}/{name}") for name in tokenizer.FILES):
        folders = [Folder(bundle, chip, bundle.tokenizer()) for chip in manifest.chips]
        problems += [line for one in runtimes for at in folders for line in one.contradictions(at)]
    return list(dict.fromkeys(problems))


def _named(names: Iterable[str]) -> list[Runtime]:
    return [RUNTIMES[name] for name in names if name in RUNTIMES]


def _readme(folder: Folder) -> bytes:
    usages = (runtime.usage(folder) for runtime in _named(folder.manifest.runtimes))
    return "\n".join([_heading(folder), *usages]).encode()


def _heading(folder: Folder) -> str:
    manifest, chip = folder.manifest, find_chip(folder.chip)
    target = next(target for target in manifest.folders.values() if target.name == folder.chip)
    version = f"QAIRT {target.qairt} or later" if target.qairt else "a QAIRT as new as the one that compiled them"
    return f"""\
# {manifest.name} for the {chip.title}: {manifest.status}

{_status(manifest)}

The binaries are for {chip.name} (Hexagon {chip.arch}), and need {version}. The model is
{manifest.options["precision"]}, with a context of {manifest.context_length} tokens.
"""


def _status(manifest: LlmManifest) -> str:
    if manifest.status == "unvalidated":
        return (
            "**This bundle is unvalidated: nothing shows that it answers well.** Run `zoo validate` before you ship it."
        )
    verdicts = [verdict for verdict in manifest.validations if verdict.outcome == manifest.status]
    if manifest.status == "failed":
        lines = (f"- On {verdict.ran_on}: {failure}" for verdict in verdicts for failure in verdict.failures)
        opening = "**This bundle failed validation. Do not ship it.**"
    else:
        lines = (f"- {verdict.ran_on}" for verdict in verdicts)
        opening = "This bundle passed validation on:"
    return "\n".join([opening, "", *dict.fromkeys(lines), "", "The bundle's `report.html` has the figures."])
