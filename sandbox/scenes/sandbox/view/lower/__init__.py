"""The plot under the scatter plot: residuals in four forms, or a pile of slopes."""
