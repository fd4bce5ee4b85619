"""--scheduler, on a real Dask cluster on loopback."""

import pytest
from distributed import LocalCluster

import zoo
from tests.support import CLOSE_DB, closeness, export, needs_compiler
from zoo.common.toolchains import local

pytestmark = needs_compiler


def local_cluster(workers):
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


def test_the_workers_compile(checkpoint, tmp_path, monkeypatch):
    options = {"skip_compile": False, "weight_sharing": False, "soc": "8gen2,8295", "cache_dir": tmp_path / "cache"}
    with local_cluster(2) as cluster, monkeypatch.context() as patch:
        patch.setattr(local, "CHILD_COMMAND", ["false"])  # in this process only
        exported = export(checkpoint, tmp_path / "out", scheduler=cluster.scheduler_address, **options)
    assert [len(target.binaries) for target in exported.manifest.targets] == [2, 2]
    assert closeness(checkpoint, exported.folder, "htp") > CLOSE_DB


def test_a_cluster_without_workers_is_refused_before_any_work(checkpoint, tmp_path, quantized):
    with local_cluster(0) as cluster, pytest.raises(zoo.Refused, match="no workers"):
        export(checkpoint, tmp_path, skip_compile=False, scheduler=cluster.scheduler_address, cache_dir=tmp_path / "c")
    assert not quantized
