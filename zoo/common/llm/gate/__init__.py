"""Comparing a bundle with the float model."""
