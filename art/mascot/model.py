"""Puts Pip together."""
from kit import rigging, stage

from . import body, clips, couch_clip, face


def build() -> None:
    skeleton = body.skeleton()
    armature = rigging.add_armature("Pip", skeleton)
    for name, parts in {"Body": [*body.parts(), face.nose()], **face.objects()}.items():
        stage.add_object(name, parts, armature)
    rigging.add_clips(armature, skeleton, [*clips.CLIPS, couch_clip.COUCH])
