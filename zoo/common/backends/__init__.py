"""What runs a named graph on named arrays, one file for each."""
