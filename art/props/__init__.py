"""Furniture. Each piece has its origin on the floor under its middle, and faces +Z."""
