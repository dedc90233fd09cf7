"""Puts Pip together."""
from kit import rigging

from . import body, clips, couch_clip, face


def build() -> None:
    objects = {"Body": [*body.parts(), face.nose()], **face.objects()}
    rigging.add_character("Pip", body.skeleton(), objects, [*clips.CLIPS, couch_clip.COUCH])
