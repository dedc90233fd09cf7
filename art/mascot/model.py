"""Puts Pip together."""
from kit import rigging

from . import body, clips, couch_clip, face, pet_clips

CLIPS = [*clips.CLIPS, *couch_clip.CLIPS, *pet_clips.CLIPS]


def build() -> None:
    objects = {"Body": [*body.parts(), face.nose()], **face.objects()}
    rigging.add_character("Pip", body.skeleton(), objects, CLIPS)
