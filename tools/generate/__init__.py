"""Generates what other engines take from the sources: the two-file pair, and the Lua and JavaScript declarations."""
