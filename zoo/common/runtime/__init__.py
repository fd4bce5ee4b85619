"""Running a bundle: one generation loop, and one file per backend."""
