"""How each `model_type` of transformers maps onto the one decoder."""
