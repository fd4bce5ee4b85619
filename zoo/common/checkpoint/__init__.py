"""A Hugging Face checkpoint: its config, its tokenizer, and its tensors one at a time."""
