"""The files that others' runtimes need beside the binaries, one module for each runtime."""
