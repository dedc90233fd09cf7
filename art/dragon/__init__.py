"""A small four-legged dragon with webbed wings."""
