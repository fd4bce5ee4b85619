"""`zoo pack`: one chip's files as an archive, whose README is a Hugging Face model card."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from zoo.common.base.errors import Refused
from zoo.common.bundle.archive import ABOUT, write_archive
from zoo.common.bundle.facts import facts_for, files_for
from zoo.common.bundle.manifest import MANIFEST, README, REPORT, Manifest
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.source import Source, publication
from zoo.common.commands.registry import installed
from zoo.common.pipeline.kind import AnyKind
from zoo.common.recipe.chips import chip_title, find_chip

# These folders hold what only a host runs, or a second copy of what the chip's folder has.
_FOR_THE_HOST = ("onnx", "aimet", "openvino", "adapters")


def pack(kind: AnyKind, bundle: Bundle[Any], soc: str | None, licence: str | None, output: str | Path) -> str:
    """The bundle must be whole. Returns the chip's name."""
    manifest, chip = bundle.manifest, _chip(bundle.manifest, soc)
    files: dict[str, bytes | Path] = {README: _model_card(kind, bundle, chip, licence or _licence(manifest)).encode()}
    files |= {name: bundle.folder / chip / name for name in files_for(manifest, chip)} | dict(kind.for_apps(bundle))
    small = (name for name in manifest.files if name.partition("/")[0] not in (*_FOR_THE_HOST, *manifest.chips))
    files |= {f"{ABOUT}/{name}": bundle.folder / name for name in (MANIFEST, *small)} | {f"{ABOUT}/chip": chip.encode()}
    write_archive(files, output)
    return chip


def _chip(manifest: Manifest, soc: str | None) -> str:
    if not manifest.chips:
        raise Refused("The bundle has no binaries to pack. Export it with --soc, and without --skip-compile.")
    if soc is None and len(manifest.chips) == 1:
        return manifest.chips[0]
    if soc is None or find_chip(soc).name not in manifest.chips:
        raise Refused(f"The bundle is for {', '.join(manifest.chips)}. Choose one of those with --soc.")
    return find_chip(soc).name


def _licence(manifest: Manifest) -> str:
    """By the catalogue or the Hub. Nothing tells that of a folder."""
    source = manifest.source
    if entry := next((one for one in installed().catalogue().values() if one.source == source.name), None):
        return entry.licence
    with suppress(Refused, ImportError):
        return publication(Source(source.name, Path(), frozenset(), source.revision))[0]
    return "unknown"


def _model_card(kind: AnyKind, bundle: Bundle[Any], chip: str, licence: str) -> str:
    manifest: Manifest = bundle.manifest
    source, front = manifest.source, {"license": licence, "pipeline_tag": kind.task, "tags": ["qualcomm", "qnn", chip]}
    front |= {"base_model": source.name, "base_model_relation": "quantized"} if source.revision else {}
    origin = source.name + (f", revision {source.revision}" if source.revision else "")
    origin += f", with the adapter {source.adapter.name}" if source.adapter else ""
    terms = "Unknown. Its source's licence applies" if licence == "unknown" else f"{licence}, as its source's"
    facts = {"Source": origin, "Licence": terms} | facts_for(manifest, chip)
    lines = [
        f"---\n{yaml.safe_dump(front, sort_keys=False)}---\n",
        f"# {_text(manifest.name)} for the {chip_title(chip)}\n",
    ]
    lines += [
        "| | |",
        "|---|---|",
        *(f"| {name} | {_text(value)} |" for name, value in facts.items()),
        "\n## Quality\n",
    ]
    for verdict in manifest.validations:
        lines += [f"On {_text(verdict.ran_on)}:\n", *(f"- {_text(line)}." for line in verdict.figures()), ""]
    if manifest.status != "passed":
        lines += ["**Nothing shows that this model answers well.** Run `zoo validate` on its bundle.\n"]
    on_device = any(verdict.compiled and "not a device" not in verdict.ran_on for verdict in manifest.validations)
    checks = [line for line in manifest.binary_checks if line.startswith(chip)]
    checks += [] if on_device else ["These files have not run on a device."]
    lines += ["## What has and has not run\n", *(f"- {_text(line)}" for line in checks)]
    lines += [f"\n`zoo verify` checks this archive, packed or unpacked. `{ABOUT}/{REPORT}` has more figures.\n"]
    if (name := f"{chip}/{README}") in manifest.files:  # whose sections say how each runtime takes the files
        lines += ["".join(bundle.file(name).read_text(encoding="utf-8").partition("\n## ")[1:]).lstrip()]
    return "\n".join(lines)


def _text(value: str) -> str:
    """A user's names must not become Markdown."""
    return "".join(f"\\{mark}" if mark in "\\<>[]|*" else mark for mark in " ".join(value.split()))
