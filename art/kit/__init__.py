"""Modelling and animation tools that the models share. Units are metres, with +Y up, +Z forward and +X left."""
