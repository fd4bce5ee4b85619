"""Dataclasses to and from JSON."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


def adapter_of(shape: type[T]) -> TypeAdapter[T]:
    """Made once for each type, since that takes far longer than using it."""
    key: Any = shape
    return _adapter_of(key)


@cache
def _adapter_of(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
