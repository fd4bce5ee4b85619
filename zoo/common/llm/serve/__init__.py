"""`zoo serve`: a bundle behind the OpenAI protocol."""
