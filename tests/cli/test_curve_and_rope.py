"""`mien curve` and `mien rope`."""
import math
import struct

from command import PROJECT, CommandTest

RAMP = '["linear", "clamp", [0, 0], [10, 50]]'


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


class Curve(CommandTest):
    def test_values_and_levels(self):
        result = self.json("curve", RAMP, "--at", 2, "--at", -1, "--inverse", 35)
        self.assertEqual(result, {"values": [10, 0], "levels": [7], "monotonic": True})

    def test_a_functions_file_gives_every_curve_or_a_named_one(self):
        self.save("a.functions", '{"ramp": %s, "flat": 3}' % RAMP)
        curves = self.json("curve", "a.functions", "--at", 4)["curves"]
        self.assertEqual({name: curve["values"] for name, curve in curves.items()}, {"ramp": [20], "flat": [3]})
        self.assertEqual(self.json("curve", "a.functions", "--name", "flat", "--at", 4)["values"], [3])
        self.assertIn('"ramp"', self.mien("curve", "a.functions", "--name", "rmap", status=1).stderr)
        self.assertIn("is constant", self.mien("curve", "a.functions", "--inverse", 1, status=1).stderr)

    def test_wrong_calls(self):
        self.assertIn("seven", self.mien("curve", RAMP, "--at", "seven", status=2).stderr)
        self.assertIn("--plot", self.mien("curve", RAMP, "--compare", status=2).stderr)

    def test_plots(self):
        self.mien("curve", RAMP, "--plot", "one.png")
        self.mien("curve", RAMP, "--plot", "all.png", "--compare")
        self.assertNotEqual((self.folder / "one.png").read_bytes(), (self.folder / "all.png").read_bytes())
        self.mien("curve", PROJECT / "examples/monster/monster.json", "--plot", "sheet.png")
        self.assertEqual(png_size(self.folder / "sheet.png"), (3 * 520, 3 * 340))
        self.mien("curve", RAMP, "--plot", "missing/plot.png", status=1)


class Rope(CommandTest):
    def play(self, **rope):
        return self.json("rope", self.save("rope.json", {"rope": rope}))

    def test_the_pillars_scene_and_its_plot(self):
        result = self.json("rope", PROJECT / "scenes/rope/pillars.json", "--plot", "rope.png")
        self.assertEqual([bend["at"] for bend in result["bends"]], [[3, 3], [4, 3], [7, 5], [8, 5], [12, 3]])
        self.assertEqual(png_size(self.folder / "rope.png"), (880, 600))

    def test_a_fired_hook_winds_a_body_up(self):
        result = self.play(solid=[[0, 9]], end=[0.5, 0], mass=1, damping=20, gravity=[0, -10],
                           steps=[{"fire": [0, 1], "wait": 0.2}, {"reel": -5, "wait": 6}])
        self.assertEqual(result["hook"], [0.5, 9])
        self.assertAlmostEqual(result["end"][1], 9 - 1 - 10 / 100, 3)

    def test_a_tether(self):
        result = self.play(solid=[[2, 0]], hook=[0, 3], end=[5, 0], steps=[{"move_hook": [0, 0]}])
        self.assertAlmostEqual(result["length"], 1 + 2 * math.sqrt(5))

    def test_mistakes_are_placed(self):
        for rope, cause in (({"hook": [0, 0]}, '"end"'), ({"end": [0, 0], "steps": [{"fire": [0, 0]}]}, "direction"),
                            ({"end": [0, 0], "solid": [[0.5, 1]]}, "0.5")):
            with self.subTest(cause):
                error = self.mien("rope", self.save("rope.json", {"rope": rope}), status=1).stderr
                self.assertRegex(error, r"rope.json:\d+:\d+: error: ")
                self.assertIn(cause, error)
