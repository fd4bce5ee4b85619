"""The parts of an export that `pipeline` puts in order."""
