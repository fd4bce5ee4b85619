"""Running a language model's bundle: one generation loop for every backend, and Genie with its own."""
