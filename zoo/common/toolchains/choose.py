"""The toolchain that an export asked for, found and tried before any work."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from zoo.common.cache import Cache
from zoo.common.plan.options import Options
from zoo.common.plan.settings import Settings
from zoo.common.progress import Progress
from zoo.common.toolchains import htp, sdk
from zoo.common.toolchains.pool import Pool, cluster_pool, local_pool


@dataclass(frozen=True)
class Toolchain:
    identity: str  # binaries made by another are not reused
    # From how many may compile beside quantizing and after it, and the staging folder.
    pool: Callable[[int, int, Path], AbstractContextManager[Pool]]
    wants_samples: bool = False


def open_toolchain(settings: Settings, options: Options, cache: Cache, progress: Progress) -> Toolchain:
    if settings.toolchain == "local" or "compile" in settings.skipped:
        if address := options.scheduler:
            return Toolchain("local", lambda _beside, _after, staging: cluster_pool(address, [staging, cache.root]))
        return Toolchain("local", lambda beside, after, _: local_pool(htp.compile_binary, beside, after))
    if settings.toolchain == "sdk":
        from zoo.common.toolchains.sdk_trial import try_programs

        programs = sdk.find_programs(options.sdk, options.sdk_python)
        try_programs(programs, settings.chips[0], cache)
        for caution in programs.sdk.cautions():
            progress.note(caution)
        compile_one = partial(sdk.compile_binary, programs)
        return Toolchain(
            f"sdk {programs.sdk.version}", lambda beside, after, _: local_pool(compile_one, beside, after), True
        )

    from zoo.common.toolchains import hub
    from zoo.common.toolchains.hub_service import Service

    service = Service(cache, progress, settings.chips)
    version = service.named_version(options.qairt_version)
    return Toolchain(f"hub {version}", lambda *_: hub.pool(service, version))
