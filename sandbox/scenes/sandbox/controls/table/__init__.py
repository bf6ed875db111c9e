"""The Table tab: a small spreadsheet of the data, beside the working of the fit."""
