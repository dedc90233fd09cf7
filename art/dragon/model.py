"""Puts the dragon together."""
from kit import rigging

from . import body, clips, head, wings


def build() -> None:
    objects = {"Hide": body.parts() + head.parts() + wings.parts(), "Face": head.face()}
    rigging.add_character("Dragon", body.skeleton(), objects, clips.CLIPS)
