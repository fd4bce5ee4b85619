"""What compiles graphs, and reading its logs."""
