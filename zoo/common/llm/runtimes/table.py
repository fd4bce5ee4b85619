"""The runtimes that a bundle can be written for: choosing them, writing and checking their files, and their engines."""

from collections.abc import Iterator, Sequence
from functools import partial

from zoo.common.backends import table as backends
from zoo.common.backends.backend import BackendOptions, Runner
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import README, TOKENIZER_FOLDER, UNCOMPILED
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtime import Content, Folder, Opener, Runtime
from zoo.common.llm.runtimes.genai.runtime import GENAI
from zoo.common.llm.runtimes.genie.ports import graph_contradictions
from zoo.common.llm.runtimes.genie.runtime import GENIE
from zoo.common.llm.runtimes.powerserve.runtime import POWERSERVE
from zoo.common.llm.runtimes.readme import readme
from zoo.common.text import tokenizer

RUNTIMES = {runtime.name: runtime for runtime in (GENIE, GENAI, POWERSERVE)}
_TOKENIZER_FILES = [f"{TOKENIZER_FOLDER}/{name}" for name in tokenizer.FILES]


def wanted_runtimes(names: Sequence[str] | None) -> tuple[Runtime, ...]:
    if names is None:
        return (GENIE,)
    if not (asked := {name.lower() for name in names}) or asked - RUNTIMES.keys():
        raise Refused(
            f"--runtime is {','.join(names)!r:.100}. Choose from {', '.join(RUNTIMES)}, with commas. "
            "genie also serves ChatApp and GenieX, and genai is onnxruntime-genai."
        )
    return tuple(runtime for name, runtime in RUNTIMES.items() if name in asked)


def folder_files(folder: Folder) -> dict[str, Content]:
    """Makes all that goes beside the binaries in one chip's folder."""
    runtimes = _runtimes_of(folder.manifest)
    files = {name: content for runtime in runtimes for name, content in runtime.files(folder).items()}
    return files | {README: readme(folder, runtimes)}


def chip_files(bundle: Bundle[LlmManifest]) -> dict[str, Content]:
    """The same for every chip, by each file's name in the bundle."""
    return {f"{one.chip}/{name}": content for one in _folders(bundle) for name, content in folder_files(one).items()}


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    manifest, runtimes = bundle.manifest, _runtimes_of(bundle.manifest)
    problems = [*graph_contradictions(manifest), *(line for one in runtimes for line in one.lacking_ports(manifest))]
    problems += [f"the manifest has no hash for {name}" for name in _TOKENIZER_FILES if name not in manifest.files]
    for folder, runtime in ((folder, runtime) for folder in _folders(bundle) for runtime in runtimes):
        if (place := f"{folder.chip}/{runtime.name}" if runtime.ports else folder.chip) in manifest.folders:
            problems += runtime.contradictions(folder)
        else:
            problems.append(f"the manifest has no binaries in {place}, which {runtime.name} needs")
    return list(dict.fromkeys(problems))


def engines() -> dict[str, Opener]:
    """Every backend of a language model, by its name."""
    own = {name: opener for runtime in RUNTIMES.values() for name, opener in runtime.engines.items()}
    usual = {
        UNCOMPILED: partial(_what_ships, backends.cpu, f"-{UNCOMPILED}"),
        "htp": partial(_what_ships, backends.htp, ""),
    }
    return usual | {"hub": backends.hub} | own


def _what_ships(usual: Opener, suffix: str, bundle: Bundle[LlmManifest], options: BackendOptions) -> Runner:
    """A bundle whose only runtime has graphs of its own is run and judged by those."""
    match _runtimes_of(bundle.manifest):
        case [only] if only.ports:
            return only.engines[only.name + suffix](bundle, options)
    return usual(bundle, options)


def _runtimes_of(manifest: LlmManifest) -> list[Runtime]:
    return [RUNTIMES[name] for name in manifest.runtimes if name in RUNTIMES]


def _folders(bundle: Bundle[LlmManifest]) -> Iterator[Folder]:
    """Yields none if the tokenizer is damaged, since every runtime's files are made from it."""
    if bundle.manifest.chips and not any(map(bundle.fault, _TOKENIZER_FILES)):
        read = bundle.tokenizer()
        yield from (Folder(bundle, chip, read) for chip in bundle.manifest.chips)
