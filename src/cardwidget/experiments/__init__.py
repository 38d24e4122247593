"""What experiments on both games share: running, checkpoints, rows, intervals and reports."""
