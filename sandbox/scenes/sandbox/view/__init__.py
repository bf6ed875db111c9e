"""Pictures of `VisibleResults`, for the screen and the exports alike. Nothing here edits."""
