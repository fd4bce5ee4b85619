"""Opening the backends that load large libraries. Only the one that is wanted is imported."""

from typing import Any

from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.base.errors import refuse_without
from zoo.common.bundle.reading import Bundle


def cpu(bundle: Bundle[Any], options: BackendOptions) -> Backend:
    from zoo.common.backends.cpu import CpuBackend

    return CpuBackend(bundle.file, options.repeated)


def htp(bundle: Bundle[Any], options: BackendOptions) -> Backend:
    from zoo.common.backends.htp import HtpBackend

    return HtpBackend(bundle, options)


def hub(bundle: Bundle[Any], options: BackendOptions) -> Backend:
    from zoo.common.backends.hub import HubBackend

    return HubBackend(bundle, options)


def openvino(bundle: Bundle[Any], options: BackendOptions) -> Backend:
    refuse_without("openvino")
    from zoo.common.backends.openvino import OpenVinoBackend

    return OpenVinoBackend(bundle, options)
