"""What a clip is, before it becomes a Blender action."""
from dataclasses import dataclass
from typing import Callable, Optional, Sequence, Tuple

from .maths import Array
from .skeleton import Pose

FRAMES_PER_SECOND = 30

Range = Tuple[str, int, int]


@dataclass(frozen=True)
class Clip:
    """`perform` changes a rest pose into the pose at a frame, from 0 to `frames` inclusive."""
    name: str
    frames: int
    perform: Callable[[Pose, float], None]
    ranges: Sequence[Range] = ()
    prop: Optional[Array] = None  # Where the prop stands, from where the clip starts.
