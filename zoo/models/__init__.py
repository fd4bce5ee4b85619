"""The recipes, one folder each."""

from zoo.common.commands.registry import installed

__all__ = ["installed"]
