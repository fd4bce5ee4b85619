"""The decoder's mathematics, written once, and one small file per family."""
