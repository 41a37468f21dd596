"""The parts of the search with the engine's own moves, which `by_engine.py` puts together."""
