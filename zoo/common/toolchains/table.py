"""The toolchains, by the names that --toolchain takes."""

from zoo.common.toolchains import hub, local, sdk

TOOLCHAINS = {toolchain.name: toolchain for toolchain in (local.TOOLCHAIN, sdk.TOOLCHAIN, hub.TOOLCHAIN)}
