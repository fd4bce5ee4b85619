"""The sublayers that let a token see the earlier ones: attention, and three that keep a state."""
