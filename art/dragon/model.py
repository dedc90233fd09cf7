"""Puts the dragon together."""
from kit import rigging

from . import body, clips, head, wings


def build() -> None:
    rigging.add_character("Dragon", body.skeleton(), {"Hide": body.parts() + head.parts() + wings.parts()}, clips.CLIPS)
