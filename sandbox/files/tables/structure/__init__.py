"""Where in a grid the table, its names and its rows are."""
