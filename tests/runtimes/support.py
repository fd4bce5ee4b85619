"""Genie's files for bundles that an export on this host would not give them."""

from dataclasses import asdict

from tests.support import edited_json
from zoo.common.bundle.edits import file_entry
from zoo.common.bundle.reading import open_bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtime import Folder
from zoo.common.llm.runtimes.table import folder_files


def with_genies_files(folder, qairt=None):
    """Writes and lists them, as if the binaries were of that QAIRT."""
    with edited_json(folder / "manifest.json") as manifest:
        manifest["options"]["runtimes"] = ["genie"]
        manifest["targets"][0]["qairt"] = qairt or manifest["targets"][0]["qairt"]
    bundle = open_bundle(folder, LlmManifest)
    with edited_json(folder / "manifest.json") as manifest:
        for name, content in folder_files(Folder(bundle, "sm8650", bundle.tokenizer())).items():
            (folder / "sm8650" / name).write_bytes(content)
            manifest["files"][f"sm8650/{name}"] = asdict(file_entry(folder / "sm8650" / name))
    return folder
