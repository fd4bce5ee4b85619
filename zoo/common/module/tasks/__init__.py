"""The export's side of each task: which checkpoints it takes, their graphs and samples, and how it is judged."""
