"""Speculative decoding with a draft: a small model that proposes tokens for the main one to verify."""
