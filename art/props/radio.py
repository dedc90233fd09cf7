"""A portable radio, 0.42 m wide."""
from kit import stage
from kit.maths import colour
from kit.mesh import both_sides
from kit.shapes import ball, box, drum, ring, tube


def build() -> None:
    cream, brass, dark = colour("fff0d4"), colour("d9a648"), colour("5a3a2c")
    knob = drum(0.022, 0.022, 0.005, 12).painted(dark, "satin")
    stage.add_object("Radio", [
        box((0.42, 0.26, 0.16), 0.05, 3).at((0, 0.15, 0)).painted(colour("e2574c"), "satin"),
        box((0.35, 0.19, 0.02), 0.009).at((0, 0.15, 0.074)).painted(cream),
        drum(0.074, 0.004, 0.001, 20).at((-0.078, 0.15, 0.083), pitch=90).painted(dark),
        *(ring(radius, 0.005).at((-0.078, 0.15, 0.087), pitch=90).painted(brass, "satin")
          for radius in (0.075, 0.048, 0.021)),
        box((0.135, 0.055, 0.008), 0.003).at((0.09, 0.192, 0.085)).painted(colour("ffd98a"), "glow"),
        box((0.005, 0.046, 0.004), 0.001).at((0.108, 0.192, 0.09)).painted(dark),
        knob.at((0.055, 0.108, 0.083), pitch=90), knob.at((0.125, 0.108, 0.083), pitch=90),
        tube([(-0.11, 0.27, 0, 0.01), (-0.09, 0.33, 0, 0.01), (0.09, 0.33, 0, 0.01), (0.11, 0.27, 0, 0.01)], 13,
             across=(0, 0, 1)).painted(dark),
        tube([(0.15, 0.27, -0.04, 0.004), (0.25, 0.52, -0.05, 0.003)], 2, 6).painted(brass, "satin"),
        ball((0.011, 0.011, 0.011), 8).at((0.25, 0.52, -0.05)).painted(brass, "satin"),
        *both_sides([box((0.04, 0.03, 0.12), 0.01).at((0.13, 0.015, 0)).painted(dark)]),
    ])
