"""Seeded games between computer players, played in Node and replayed in Python."""
