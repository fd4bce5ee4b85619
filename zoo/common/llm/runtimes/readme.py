"""The README of a chip's folder. It opens with the bundle's status, so it is written anew with each verdict."""

from collections.abc import Sequence

from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtime import Folder, Runtime, left_out
from zoo.common.llm.runtimes.genie.files import why_not_genie
from zoo.common.llm.runtimes.genie.runtime import GENIE
from zoo.common.recipe.chips import find_chip


def readme(folder: Folder, runtimes: Sequence[Runtime]) -> bytes:
    usages = [runtime.usage(folder) for runtime in runtimes]
    if folder.manifest.dimensions.headless:
        usages = ["Your app runs these graphs itself, as zoo's docs/apps.md says. Their logits are the hidden state.\n"]
    elif not folder.manifest.runtimes:
        usages = [left_out(GENIE, f"{why_not_genie(folder.manifest.dimensions, folder.manifest.sizes)}\n")]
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
