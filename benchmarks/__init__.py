"""Speed, memory and disk, as ratios within one run. docs/performance.md has the commands and the figures."""
