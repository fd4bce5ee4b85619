"""The recipes, one folder each."""
