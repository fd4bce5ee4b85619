"""Programs that use bundles, to copy from."""
