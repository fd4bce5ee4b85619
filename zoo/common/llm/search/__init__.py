"""Estimating speed with the compiler, and searching for the fastest graphs and the best widths."""
