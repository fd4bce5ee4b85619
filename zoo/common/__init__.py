"""Everything that recipes share."""
