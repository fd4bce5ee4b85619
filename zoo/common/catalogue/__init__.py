"""The recipes as a collection: listing them, adding one, and checking them all."""
