"""The parts of the sandbox's screen. Each draws only what a `VisibleResults` lets it see."""
