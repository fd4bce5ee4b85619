"""What knows every kind of model: their table, the catalogue of recipes, and `zoo new`, `check` and `doctor`."""
