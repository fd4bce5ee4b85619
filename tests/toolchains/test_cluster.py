"""--scheduler, on a real Dask cluster on loopback."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from distributed import Client, LocalCluster

import zoo
from tests.support import CLOSE_DB, closeness, export, needs_compiler
from zoo.common.toolchains import local

pytestmark = needs_compiler


def local_cluster(workers):
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


# Each worker sees an empty folder in place of the host's, which takes a mount namespace.
HIDING = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"']


def test_workers_that_share_no_folder_compile_though_one_is_killed(checkpoint, tmp_path, monkeypatch):
    (own := tmp_path / "host").mkdir()
    hiding = [*HIDING, own] if not subprocess.run([*HIDING, own, "true"], check=False).returncode else []
    environment = {name: value for name, value in os.environ.items() if not name.startswith("WARM")}
    options = {"skip_compile": False, "weight_sharing": False, "soc": "8gen2,8295", "cache_dir": own / "cache"}
    with local_cluster(0) as cluster, Client(cluster, set_as_default=False) as client, monkeypatch.context() as patch:
        patch.setattr(local, "CHILD_COMMAND", ["false"])  # in this process only
        line = [*hiding, sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, "--no-nanny"]
        line += ["--nthreads", "1", "--host", "127.0.0.1", "--no-dashboard", "--name"]
        workers = [subprocess.Popen([*line, str(number)], env=environment) for number in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            with ThreadPoolExecutor(1) as thread:
                exporting = thread.submit(
                    export, checkpoint, own / "out", scheduler=cluster.scheduler_address, **options
                )
                while not (busy := [one.name for one in cluster.scheduler.workers.values() if one.processing]):
                    assert not wait([exporting], 0.02).done, exporting.result()
                workers[int(busy[0])].kill()
                exported = exporting.result()
            assert not hiding or list(client.run(os.listdir, own).values()) == [[]]
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert [len(target.binaries) for target in exported.manifest.targets] == [2, 2]
    assert zoo.verify(exported.folder) == [] and closeness(checkpoint, exported.folder, "htp") > CLOSE_DB


def test_a_cluster_without_workers_is_refused_before_any_work(checkpoint, tmp_path, quantized):
    with local_cluster(0) as cluster, pytest.raises(zoo.Refused, match="no workers"):
        export(checkpoint, tmp_path, skip_compile=False, scheduler=cluster.scheduler_address, cache_dir=tmp_path / "c")
    assert not quantized
