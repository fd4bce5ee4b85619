"""The host's side of each task: what `zoo.load` returns. It needs no torch."""
