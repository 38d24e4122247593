"""What both games share: errors, history, saves and the reading of files."""
