"""The programs of others that run a whole bundle. Each has a folder with its files, its ports and its engine."""
