"""A language model's part of the OpenAI protocol."""
