"""A small robot with a screen for a face."""
