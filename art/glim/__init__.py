"""Glim, the dancer: a lantern of a head, a body, two arms and four tail pieces, which all float."""
