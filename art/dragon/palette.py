"""The dragon's colours."""
from kit.maths import colour

HIDE = colour("8b76e0")
SPINE = colour("ff8fa8")
BELLY = colour("ffe6ae")
WEB = colour("ffab9a")
HORN = colour("fff4dc")
INK = colour("2a1a45")
IRIS = colour("ffb62e")
