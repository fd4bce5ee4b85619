"""The recipes, one folder each."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zoo.common.catalogue.shelf import Shelf


def installed() -> "Shelf":
    from zoo.common.catalogue.shelf import CATALOGUE, Shelf

    package = Path(__file__).parent.parent
    # A wheel has the catalogue inside the package, and a checkout beside it.
    in_wheel = package / CATALOGUE
    return Shelf(package / "models", in_wheel if in_wheel.exists() else package.parent / CATALOGUE)
