"""The decoder's mathematics, written once; one small file per family; and reading a checkpoint's config and weights."""
