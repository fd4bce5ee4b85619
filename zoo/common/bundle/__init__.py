"""The folder that an export writes: its manifest, reading and checking it, and writing it safely."""
