"""Files on a disk: the data folder, and the dialogs that open and save. None needs pygame."""
