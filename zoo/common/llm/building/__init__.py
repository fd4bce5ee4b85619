"""From a plan and its inputs to a bundle's files."""
