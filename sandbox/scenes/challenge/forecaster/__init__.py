"""Forecaster: a run of eight contracts, with measurements to buy and rent to pay."""
