"""Everything that is decided before any weight is read: options, widths, sizes and cuts."""
