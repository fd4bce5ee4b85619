"""What models are calibrated and judged on: zoo's own texts, pictures and speech, or the user's."""
