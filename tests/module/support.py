"""Toy checkpoints of each task, exported as a user's own would be: with no recipe."""

from dataclasses import replace

import zoo
from zoo.common.commands.registry import installed
from zoo.common.module.tasks.table import TASKS

QUICK = {"skip_compile": True, "skip_validate": True, "skip_estimate": True}


def written(recipe, folder, **config):
    recipe = installed().recipe(recipe)
    folder.mkdir(exist_ok=True)
    TASKS[recipe.kind].toy(replace(recipe, config={**recipe.config, **config}), folder)
    return folder


def exported(target, output, **options):
    return zoo.export(target, output=output, **QUICK | options)
