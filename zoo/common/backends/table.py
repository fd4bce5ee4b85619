"""Opening the backends that load large libraries. Only the one that is wanted is imported."""

from typing import Any

from zoo.common.backends.backend import Access, Backend
from zoo.common.base.errors import refuse_without
from zoo.common.bundle.reading import Bundle


def cpu(bundle: Bundle[Any], access: Access) -> Backend:
    from zoo.common.backends.cpu import CpuBackend

    return CpuBackend(bundle.file, access.repeated)


def htp(bundle: Bundle[Any], access: Access) -> Backend:
    from zoo.common.backends.htp import HtpBackend

    return HtpBackend(bundle, access)


def hub(bundle: Bundle[Any], access: Access) -> Backend:
    from zoo.common.backends.hub import HubBackend

    return HubBackend(bundle, access)


def openvino(bundle: Bundle[Any], access: Access) -> Backend:
    refuse_without("openvino")
    from zoo.common.backends.openvino import OpenVinoBackend

    return OpenVinoBackend(bundle, access)
