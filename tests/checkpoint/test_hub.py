"""Checkpoints on the Hub, through the real client and a stand-in service on loopback."""

import errno
import hashlib
import json
import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

import zoo
from tests.support import command, export
from zoo.common.checkpoint.source import Source

COMMIT = "c0ffee" + "0" * 34
XET_ACCESS = {"X-Xet-Access-Token": "stand-in", "X-Xet-Token-Expiration": "4102444800"}


@pytest.fixture
def hub(checkpoint, tmp_path):
    """Yields a function that runs zoo against the stand-in, and the files downloaded from it."""
    files = shutil.copytree(checkpoint, tmp_path / "served")
    for unneeded in ("pytorch_model.bin", "model.onnx", "modeling.py"):
        (files / unneeded).write_text("not needed")
    downloads = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            if "/missing" in path:
                self.reply(404, b"", {"X-Error-Code": "RepoNotFound"})
            elif "/xet-token" in path:
                self.reply(200, b"{}", {**XET_ACCESS, "X-Xet-Cas-Url": f"{address['HF_ENDPOINT']}/missing"})
            elif path.startswith("/api/"):
                siblings = [{"rfilename": str(file.relative_to(files))} for file in files.rglob("*.*")]
                self.reply(200, json.dumps({"id": "owner/model", "sha": COMMIT, "siblings": siblings}).encode(), {})
            elif not path.startswith(("/owner/toy/", "/owner/xet/")):
                self.reply(401, b"", {"X-Error-Code": "GatedRepo"})
            elif path.split("/")[4] not in ("v2", COMMIT):
                self.reply(404, b"", {"X-Error-Code": "RevisionNotFound"})
            else:
                content = (files / path.split("/", 5)[5]).read_bytes()
                downloads.extend([path.rpartition("/")[2]] * (self.command == "GET"))
                headers = {"X-Repo-Commit": COMMIT, "ETag": hashlib.sha256(content).hexdigest()}
                if path.startswith("/owner/xet/") and path.endswith(".safetensors"):
                    headers |= {"X-Xet-Hash": "a" * 64, "X-Xet-Refresh-Route": f"{address['HF_ENDPOINT']}/xet-token"}
                self.reply(200, content, headers)

        do_HEAD = do_GET

        def reply(self, status, body, headers):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "NO_PROXY": "127.0.0.1"}
    env = os.environ | address | {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_CACHE": str(tmp_path / "hf"), "HF_TOKEN": ""}

    def run(*arguments, offline="0"):
        return command(*arguments, env=env | {"HF_HUB_OFFLINE": offline, "HF_HUB_DISABLE_XET": "0"}, cwd=tmp_path)

    yield run, downloads
    server.shutdown()


def test_a_bundle_on_the_hub_loads_by_its_id(hub, checkpoint, tmp_path):
    run, _ = hub
    assert "is not a bundle" in run("verify", "owner/toy@v2").stderr
    shutil.rmtree(tmp_path / "served")
    model = zoo.load(export(checkpoint, tmp_path / "served").folder)
    answer = run("run", "owner/toy@v2", "--prompt", "Hi", "--max-new-tokens", 3, "--json")
    assert json.loads(answer.stdout).get("text") == "".join(model.generate("Hi", max_new_tokens=3)), answer.stdout


def test_a_revision_is_exported_from_only_the_files_needed_and_then_offline(hub, tmp_path):
    run, downloads = hub
    quick = ["--skip-compile", "--skip-validate", "--effort", "fast"]
    done = run("export", "owner/toy", "--revision", "v2", *quick)
    assert done.returncode == 0, done.stderr
    assert sorted(downloads) == ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
    source = json.loads((tmp_path / "build/toy/manifest.json").read_text())["source"]
    assert (source["name"], source["revision"]) == ("owner/toy", COMMIT)
    assert run("export", "owner/toy@v2", *quick, offline="1").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["llama_v2_7b"], "Accept its licence at https://huggingface.co/meta-llama/Llama-2-7b-chat-hf"),
        (["owner/missing"], "neither a folder nor a model"),
        (["owner/toy@v9"], "at revision v9"),
    ],
)
def test_no_access_is_explained_before_any_work(hub, tmp_path, arguments, message):
    run, downloads = hub
    done = run("export", *arguments)
    assert (done.returncode, downloads) == (2, [])
    assert message in done.stderr
    assert not (tmp_path / "build").exists()


def test_a_hub_that_cannot_be_reached_is_blamed_for_what_is_missing(hub):
    run, _ = hub
    assert run("export", "owner/toy@v2", "--plan").returncode == 0
    done = run("export", "owner/toy@v2", offline="1")
    assert (done.returncode, "could not be reached" in done.stderr, "has no" in done.stderr) == (2, True, False)


def test_a_xet_transfer_that_fails_is_explained(hub):
    """The stand-in gives the real Xet client an address of its own, at which there is no file."""
    run, _ = hub
    done = run("export", "owner/xet@v2", "--skip-compile", "--effort", "fast")
    assert (done.returncode, "report it" in done.stderr) == (2, False), done.stderr
    assert "HF_HUB_DISABLE_XET=1" in done.stderr


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (
            RuntimeError("Data processing error: CAS service error : IO Error: Timer expired"),
            "Timer expired. Try again",
        ),
        (OSError("Consistency check failed: file should be of size 9 but has size 4"), "size 4. Try again"),
        (OSError(errno.ENOSPC, "No space left on device"), "No space left on device. Set HF_HOME"),
    ],
)
def test_any_failure_of_a_download_has_its_cause_and_a_remedy(tmp_path, monkeypatch, error, message):
    def failing(*_, **__):
        raise error

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", failing)
    with pytest.raises(zoo.ZooError, match=f"download of owner/toy failed: .*{message}"):
        Source("owner/toy", tmp_path, frozenset(["model.safetensors"]), COMMIT).fetch(["model.safetensors"])
