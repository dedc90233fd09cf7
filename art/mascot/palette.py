"""Pip's colours."""
from kit.maths import colour

FUR = colour("f7a548")
CREAM = colour("fff3dc")
COCOA = colour("7a4327")
INK = colour("35190f")
PINK = colour("ffa3a0")
BLUSH = colour("ff7f8e")
MOUTH = colour("6e1f2c")
TONGUE = colour("ff7d8c")
WHITE = colour("ffffff")
IRIS_DARK = colour("12343f")
IRIS_LIGHT = colour("35c4b5")
PUPIL = colour("0b1218")
HEART = colour("ff4f7b")
TEAR = colour("74ccff")
SCARF = colour("2aa9a0")
LEAF = colour("74c045")
