"""Decoders that embed or rerank, such as Qwen3-Embedding: the language model's graphs, ending in its hidden state."""
