"""A Hugging Face checkpoint: finding it, its tokenizer, and its tensors by their stored names."""
