"""Speed on the NPU by the compiler's estimate, and the search for the fastest forms. No weights are read."""
