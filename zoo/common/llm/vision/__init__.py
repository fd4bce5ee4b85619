"""A model's vision tower: reading its settings, making its graphs, and the pictures that calibrate and judge."""
