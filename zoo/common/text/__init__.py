"""Tokenizing, chat templates, and the model-written text that calibrates and validates by default."""
