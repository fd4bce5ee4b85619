"""The runtimes that a bundle can be written for, and the files that they have in a chip's folder."""

from collections.abc import Iterable, Sequence

from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import TOKENIZER_FOLDER
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import POWERSERVE, LlmManifest
from zoo.common.llm.runtime import BundleSpec, Content, Folder, Runtime
from zoo.common.llm.runtimes.genai import files as genai
from zoo.common.llm.runtimes.genie import files as genie
from zoo.common.llm.runtimes.genie import ports as genie_ports
from zoo.common.llm.runtimes.powerserve import files as powerserve
from zoo.common.recipe.chips import find_chip
from zoo.common.recipe.schema import Size
from zoo.common.text import tokenizer

RUNTIMES = {runtime.name: runtime for runtime in (genie.RUNTIME, genai.RUNTIME, powerserve.RUNTIME)}
README = "README.md"


def chosen_runtimes(names: Sequence[str] | None, spec: BundleSpec) -> tuple[str, ...]:
    """With none asked for it is Genie; or, where that cannot run the sizes, none: the bundle is for one's own app."""
    if names is None:
        return () if genie.size_refusal(spec.sizes) else (genie.RUNTIME.name,)
    if not (asked := {name.lower() for name in names}) or asked - RUNTIMES.keys():
        raise Refused(
            f"--runtime is {','.join(names)!r:.100}. Choose from {', '.join(RUNTIMES)}, with commas. "
            "genie also serves ChatApp and GenieX, and genai is onnxruntime-genai."
        )
    chosen = tuple(name for name in RUNTIMES if name in asked)
    if refusals := [refusal for runtime in _named(chosen) for refusal in runtime.refusals(spec)]:
        raise Refused(" ".join(refusals))
    return chosen


def runtime_warnings(names: Sequence[str], spec: BundleSpec) -> list[str]:
    if not names:
        return [_without_genie(spec.sizes)]
    return [line for runtime in _named(names) for line in runtime.notes(spec)]


def _without_genie(sizes: Sequence[Size]) -> str:
    return f"Genie's files are left out, so the binaries are for an app of your own. {genie.size_refusal(sizes)}"


def file_names(names: Sequence[str], spec: BundleSpec, chunks: int) -> list[str]:
    return [README, *dict.fromkeys(name for runtime in _named(names) for name in runtime.file_names(spec, chunks))]


def folder_files(folder: Folder) -> dict[str, Content]:
    runtimes = _named(folder.manifest.runtimes)
    files = {name: content for runtime in runtimes for name, content in runtime.files(folder).items()}
    return files | {README: _readme(folder)}


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    manifest = bundle.manifest
    own = [f"{TOKENIZER_FOLDER}/{name}" for name in tokenizer.FILES]
    problems = [*genie_ports.graph_contradictions(manifest), *powerserve.graph_contradictions(bundle)]
    problems += [f"the manifest has no hash for {name}" for name in own if name not in manifest.files]
    if not any(map(bundle.fault, own)):
        for folder in (Folder(bundle, chip, bundle.tokenizer()) for chip in manifest.chips):
            problems += [line for runtime in _named(manifest.runtimes) for line in _of_runtime(runtime, folder)]
    return list(dict.fromkeys(problems))


def _of_runtime(runtime: Runtime, folder: Folder) -> Iterable[str]:
    place = f"{folder.chip}/{POWERSERVE}" if runtime.name == POWERSERVE else folder.chip
    if place not in folder.manifest.folders:
        return [f"the manifest has no binaries in {place}, which {runtime.name} needs"]
    return runtime.contradictions(folder)


def _named(names: Iterable[str]) -> list[Runtime]:
    return [RUNTIMES[name] for name in names if name in RUNTIMES]


def _readme(folder: Folder) -> bytes:
    usages = [runtime.usage(folder) for runtime in _named(folder.manifest.runtimes)]
    if not folder.manifest.runtimes:
        usages = [f"{_without_genie(folder.manifest.sizes)}\n"]
    return "\n".join([_heading(folder), *usages]).encode()


def _heading(folder: Folder) -> str:
    manifest, chip = folder.manifest, find_chip(folder.chip)
    target = next(target for target in manifest.folders.values() if target.name == folder.chip)
    version = f"QAIRT {target.qairt} or later" if target.qairt else "a QAIRT as new as the one that compiled them"
    checks = "".join(f"\n{line}\n" for line in manifest.binary_checks)
    return f"""\
# {manifest.name} for the {chip.title}: {manifest.status}

{_status(manifest)}

The binaries are for {chip.name} (Hexagon {chip.arch}), and need {version}. The model is
{manifest.options["precision"]}, with a context of {manifest.context_length} tokens.
{checks}"""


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
