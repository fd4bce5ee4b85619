"""The recipes, one folder each."""

from zoo.common.commands.shelf import installed

__all__ = ["installed"]
