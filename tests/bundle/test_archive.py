"""`zoo pack`, and the example app on what it wrote."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import onnxruntime_qnn
import pytest
from huggingface_hub import ModelCard

import zoo
from tests.support import ROOT, command, edited_json, edited_weights, export, needs_compiler, toy

pytestmark = needs_compiler
TEMPLATE = "{% for m in messages %}<s>{{ m.role }} é\n{{ m.content }}</s>\n{% endfor %}"
TEMPLATE += "{{ '<s>assistant é\n' if add_generation_prompt }}"


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    with edited_json((checkpoint := toy(folder / "a <b>|c")) / "tokenizer_config.json") as settings:
        settings["chat_template"] = TEMPLATE
    with edited_weights(checkpoint) as tensors:  # it then says only what can be printed
        tensors["lm_head.weight"][:2] = tensors["lm_head.weight"][96:] = 0
    options = {"context_length": 256, "batch_sizes": "48,1", "weight_sharing": False, "embedding": "table"}
    bundle = export(checkpoint, folder / "bundle", skip_compile=False, skip_validate=False, **options).folder
    assert command("pack", bundle, "--soc", "8 Gen 3", "--output", folder / "model.zip").returncode == 0
    return bundle, folder / "model.zip"


def test_an_archive_is_checked_alone_and_has_a_model_card(packed, tmp_path):
    alone = shutil.copy(packed[1], tmp_path)
    assert json.loads(command("verify", alone, "--json").stdout) == {"passed": True, "status": "passed", "problems": []}
    shutil.unpack_archive(alone, folder := tmp_path / "unpacked")
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=folder, check=True)
    card = ModelCard.load(folder / "README.md")
    assert (zoo.verify(folder), card.data.license, card.data.pipeline_tag) == ([], "unknown", "text-generation")
    wanted = (r"a \<b\>\|c", "8 Gen 3", "2.51", "KL divergence", "Memory", "not run on a device", "genie-t2t-run")
    assert [words for words in wanted if words not in card.text] == []


@pytest.mark.parametrize("harm", ["cut", "flipped", "repacked", "relisted", "dropped", "added"])
def test_a_cut_or_changed_archive_fails(packed, tmp_path, harm):
    content, file, name = bytearray(packed[1].read_bytes()), tmp_path / "model.zip", "genie_config.json"
    content[len(content) // 2] ^= 1
    file.write_bytes(content if harm == "flipped" else packed[1].read_bytes()[:-100])
    if harm not in ("cut", "flipped"):
        with zipfile.ZipFile(packed[1]) as whole, zipfile.ZipFile(file, "w") as changed:
            files = {one: whole.read(one) for one in whole.namelist()}
            files |= {"repacked": {"README.md": b"Passed"}, "added": {"more.so": b"1"}}.get(harm, {name: b"{}"})
            if harm in ("relisted", "dropped"):
                files["SHA256SUMS"] = b"".join(
                    line for line in files["SHA256SUMS"].splitlines(True) if name.encode() not in line
                )
            for one in files.keys() - ({name} if harm == "dropped" else set()):
                changed.writestr(one, files[one])
    assert len(zoo.verify(file)) == 1


def test_a_failed_bundle_is_not_packed_and_no_other_file_is_replaced(packed, tmp_path):
    with zipfile.ZipFile(own := tmp_path / "photos.zip", "w") as archive:
        archive.writestr("a", "b")
    with pytest.raises(zoo.Refused, match="would replace a file"):
        zoo.pack(packed[0], own)
    with edited_json(shutil.copytree(packed[0], tmp_path / "failed") / "manifest.json") as manifest:
        manifest["status"], manifest["validations"][0]["passed"] = "failed", False
    with pytest.raises(zoo.Refused, match="not packed, since the bundle failed"):
        zoo.pack(tmp_path / "failed", tmp_path / "model.zip")


@pytest.mark.skipif(not (shutil.which("javac") and shutil.which("c++")), reason="It needs a JDK and a C++ compiler.")
def test_the_example_app_says_what_zoo_does_on_a_desktop_jvm(packed, tmp_path):
    subprocess.run(["make", "--silent", "-C", ROOT / "examples/genie_chat", f"OUT={tmp_path}"], check=True)
    shutil.unpack_archive(packed[1], folder := tmp_path / "my mödel")
    with edited_json(folder / "genie_config.json") as config:  # spinning threads would only slow the emulator
        config["dialog"]["engine"]["n-threads"], config["dialog"]["engine"]["backend"]["QnnHtp"]["poll"] = 0, False
        config["dialog"]["sampler"] |= {"temp": 0}
    libraries = f"{tmp_path}:{Path(onnxruntime_qnn.__file__).parent}"
    line = ["java", "-cp", tmp_path, "zoo.example.Main", folder, "Be brief.", "4"]
    environment, questions = os.environ | {"LD_LIBRARY_PATH": libraries, "LC_ALL": "C.UTF-8"}, ["Hi 🙂", "</s>", "And?"]
    done = subprocess.run(
        line, input="\n".join(questions), env=environment, capture_output=True, encoding="utf-8", check=True
    )
    first, refusal, second = re.findall(r"(?s)Reply: (.*?)\n\[(?:STOPPED|REFUSED)]", done.stdout)
    assert "control token" in refusal
    with zoo.load(packed[0], "htp") as model:
        messages = [{"role": "user", "content": questions[0]}]
        for said in (first, second):
            assert said == "".join(model.generate(messages, system="Be brief.", max_new_tokens=4))
            messages += [{"role": "assistant", "content": said}, {"role": "user", "content": questions[2]}]
