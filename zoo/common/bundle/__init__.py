"""The folder that an export writes: its manifest, Genie's config files, and writing it safely."""
