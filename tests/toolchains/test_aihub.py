"""`--toolchain hub` and `--backend hub`, with the real client and a stand-in service."""

import json
import os
import signal
import tempfile

import pytest
from qai_hub.public_api_pb2 import JOB_STATE_DONE

import zoo
from tests.module.support import exported, written
from tests.standins.hub import Hub
from tests.support import LLAMA, export, needs_compiler
from tests.toolchains.test_compiler import TOO_LARGE
from zoo.common.llm import emit
from zoo.common.recipe import Graph, Recipe
from zoo.common.toolchains import hub_service


@pytest.fixture
def hub(tmp_path, monkeypatch):
    service = Hub()
    (tmp_path / "client.ini").write_text(
        f"[api]\napi_token = secret\napi_url = {service.url}\nweb_url = {service.url}\n"
    )
    monkeypatch.setenv("QAIHUB_CLIENT_INI", str(tmp_path / "client.ini"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(hub_service, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(hub_service, "RATE_LIMIT_WAITS", (0.01,) * 3)
    monkeypatch.setattr("qai_hub.util.session.MAX_RETRIES", 0)  # the client's own would take half a minute
    yield service
    service.server.shutdown()


@pytest.fixture
def through_hub(checkpoint, tmp_path):
    usual = {"toolchain": "hub", "skip_compile": False, "cache_dir": tmp_path / "cache"}
    return lambda **options: export(checkpoint, tmp_path / "out", **usual | options)


def test_another_kind_of_model_is_compiled_there(hub, tmp_path):
    checkpoint = written("resnet_50", tmp_path / "in")
    result = exported(checkpoint, tmp_path / "out", toolchain="hub", skip_compile=False, cache_dir=tmp_path / "cache")
    assert (result.manifest.targets[0].toolchain, zoo.verify(result.folder)) == ("hub", [])


def test_a_bundle_is_compiled_validated_and_profiled_there(hub, through_hub, tmp_path, capsys, monkeypatch):
    # The stand-in's binaries are not real ones, so Genie could read no table of graphs in them.
    monkeypatch.setattr("zoo.common.pipeline.validate.table_faults", lambda *_: {})
    hub.bundle = through_hub(chunks=2, qairt_version="2.50.1").folder
    assert zoo.verify(hub.bundle) == []
    assert (len(hub.uploads), len(hub.submitted("compile_job")), len(hub.submitted("link_job"))) == (4, 4, 2)
    assert all(
        "--qairt_version 2.50" in job.options for job in hub.submitted("compile_job") + hub.submitted("link_job")
    )
    assert b"secret" not in (hub.bundle / "manifest.json").read_bytes()

    for _ in range(2):
        verdict = zoo.validate(hub.bundle, "hub", windows=1, window_length=10, cache_dir=tmp_path / "cache")
        assert (verdict.passed, verdict.kl, len(hub.uploads)) == (True, verdict.simulated_kl, 6)
        assert len(hub.submitted("inference_job")) == 2 * ((1 + 4) + (1 + 2))  # chunks; alone, and in the chain
    assert "Stand-in S24" in verdict.ran_on
    figures = zoo.bench(hub.bundle, "hub", prompt_tokens=16, cache_dir=tmp_path / "cache")
    assert (figures["time_to_first_token_seconds"], figures["decode_tokens_per_second"]) == (0.01, 200)
    assert capsys.readouterr().out == ""


@needs_compiler
def test_nothing_is_sent_unless_asked(hub, checkpoint, tmp_path):
    hub.answer = lambda *request: pytest.fail(f"AI Hub was asked {request[:2]}")
    manifest = export(checkpoint, tmp_path / "out", aimet=True, skip_compile=False, skip_validate=False).manifest
    assert (manifest.status, [target.toolchain for target in manifest.targets]) == ("passed", ["local"])


def test_a_rate_limit_is_waited_out_and_then_reported(hub, through_hub):
    hub.refusals = 4
    with pytest.raises(zoo.ZooError, match=r"AI Hub: .*Too many jobs"):
        through_hub()
    hub.refusals = 2
    assert zoo.verify(through_hub().folder) == []
    assert (len(hub.uploads), len(hub.jobs)) == (2, 3)


def test_a_failed_job_is_explained_and_only_it_is_tried_again(hub, through_hub):
    hub.failure = lambda kind, job: (
        kind == "link_job" and "Graph Finalize failure\nnot sufficiently tiled to fit in TCM"
    )
    with pytest.raises(zoo.ZooError, match=r"job j\d+ .* failed. One operation does not fit the chip's own memory"):
        through_hub()
    hub.failure = lambda kind, job: None
    through_hub()
    assert (len(hub.submitted("compile_job")), len(hub.submitted("link_job"))) == (2, 2)


def test_too_large_leads_to_a_new_cut(hub, through_hub):
    hub.failure = lambda kind, job: job.name.endswith("1_of_1") and TOO_LARGE
    assert len(through_hub().manifest.chunks) > 1


def test_an_interrupted_export_finds_its_jobs_again(hub, through_hub):
    def interrupt():
        if any(job.job_state == JOB_STATE_DONE for job in hub.submitted("compile_job")):
            hub.on_poll = lambda: None
            os.kill(os.getpid(), signal.SIGINT)

    hub.on_poll = interrupt
    with pytest.raises(KeyboardInterrupt):
        through_hub()
    assert hub.jobs
    assert json.loads((through_hub().folder / "manifest.json").read_text())["targets"][0]["toolchain"] == "hub"
    assert (len(hub.uploads), len(hub.submitted("compile_job")), len(hub.submitted("link_job"))) == (2, 2, 1)


def test_a_cut_file_is_not_uploaded(hub, through_hub, monkeypatch):
    monkeypatch.setattr(emit, "write_encodings", lambda path, *_: path.write_text('{"version": "1.0.0", "act'))
    with pytest.raises(zoo.ZooError, match="cut short"):
        through_hub()
    assert hub.uploads == []


def test_no_account_or_no_such_device_is_refused_before_any_work(hub, through_hub, quantized, monkeypatch, tmp_path):
    with pytest.raises(zoo.Refused, match="hosts no device with sm8550"):
        through_hub(soc="8gen2")
    monkeypatch.setenv("QAIHUB_CLIENT_INI", str(tmp_path / "none.ini"))
    with pytest.raises(zoo.Refused, match="qai-hub configure"):
        through_hub()
    assert quantized == []


def test_a_graphs_parameters_reach_the_link_job_and_its_binary_is_read_back(hub, through_hub, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    (tmp_path / "temporary").mkdir()
    recipe = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8, 2, 4), Graph(1, 2, 4)))
    (target,) = through_hub(recipe=recipe, soc="sa8255", qairt_version="latest").manifest.targets
    (link,) = hub.submitted("link_job")
    assert link.options.endswith("2.53 --qnn_options default_graph_htp_optimizations=O=2;default_graph_htp_vtcm_size=4")
    assert ([name[:5] for name in target.binaries[0].graphs], target.qairt) == (["token", "promp"], "2.53.0")
    assert [*tmp_path.rglob("*.zip"), *tmp_path.glob("temporary/tmp*")] == []

    hub.on_link = lambda model: setattr(model.output_spec.types[0].tensor_type, "scale", 1)
    with pytest.raises(zoo.ZooError, match=r"not what was asked for: logits of token\w+ has the encoding"):
        through_hub(overwrite=True)


@pytest.mark.parametrize("version", ["1.7", "2.5", "newest"])
def test_a_version_that_is_not_served_is_refused_before_any_upload(hub, through_hub, quantized, version):
    with pytest.raises(zoo.Refused, match=r"one of 2.45.0, 2.50.1"):
        through_hub(qairt_version=version)
    assert (hub.uploads, quantized) == ([], [])


@needs_compiler
def test_binaries_run_on_the_oldest_version_that_loads_them(hub, bundle, tmp_path):
    zoo.bench(bundle, "hub", prompt_tokens=8, cache_dir=tmp_path)
    assert {job.options[-4:] for job in hub.submitted("inference_job")} == {"2.52"}
    hub.versions = {"2.50.1": ["default"]}
    with pytest.raises(zoo.Refused, match=r"compiled with QAIRT 2.51.*only 2.50.1"):
        zoo.load(bundle, "hub")
