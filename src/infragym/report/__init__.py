"""What the commands show: progress, tables, verdicts and JSON."""
