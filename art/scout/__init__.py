"""Scout, the player's character of examples/third_person: the standard figure, with a body and a player's clips."""
