"""What every layer needs: errors, units, files, the cache, encodings and the host."""
