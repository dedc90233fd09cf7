"""Drives the add-on in headless Blender, and checks its exports through the `mien` command."""
import json
import math
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Sequence

HERE = Path(__file__).resolve().parent
MIEN = Path(os.environ.get("MIEN_BUILD", HERE.parents[1] / "build")) / "mien"
BLENDER = shutil.which(os.environ.get("BLENDER", "blender")) or ""
RIGS = ("plain.glb", "centimetres.glb")


@unittest.skipUnless(BLENDER, "Blender is not installed")
class AddOn(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        # A distribution's Blender takes the first Python on PATH for its own.
        environment = {**os.environ, "PATH": os.pathsep.join([os.path.dirname(BLENDER), os.environ["PATH"]])}
        done = subprocess.run([BLENDER, "--background", "--factory-startup", "--python-exit-code", "1", "--python",
                               str(HERE / "author.py"), "--", str(cls.folder)], capture_output=True, text=True,
                              env=environment)
        if done.returncode:
            raise AssertionError(done.stdout + done.stderr)

    def mien(self, command: str, rig: str, *options: str) -> Any:
        return json.loads(subprocess.check_output([str(MIEN), command, str(self.folder / rig), *options, "--json"]))

    def ranges(self, rig: str, clip: str) -> Any:
        """As (name, start, end), in frames to two decimal places."""
        found = next(each for each in self.mien("inspect", rig)["clips"] if each["name"] == clip)
        return sorted((each["name"], round(each["start"] * 30, 2), round(each["end"] * 30, 2))
                      for each in found["ranges"])

    def assert_at(self, played: Any, position: Sequence[float], yaw: float) -> None:
        self.assertLess(math.dist(played["position"], position), 1e-3, played)
        self.assertAlmostEqual(played["yaw"], yaw, delta=0.1)

    def test_ranges_open_and_close_on_the_marked_frames(self) -> None:
        for rig in RIGS:
            with self.subTest(rig):
                self.assertEqual(self.ranges(rig, "Sit"), [("loop", 40, 70), ("seated", 34, 91), ("step", 4, 9),
                                                           ("step", 16, 22), ("warp", 7, 25)])

    def test_one_clips_ranges_stay_out_of_the_next(self) -> None:
        self.assertEqual(self.ranges("plain.glb", "Wave"), [])

    def test_the_root_carries_the_travel(self) -> None:
        for rig in RIGS:
            with self.subTest(rig):
                self.assert_at(self.mien("play", rig, "--clip", "Sit", "--for", "1.1"), (0, 0, 1), 0)

    def test_a_warp_ends_at_the_authored_place_beside_the_prop(self) -> None:
        # As authored, the clip ends at (-0.5, 0, -1) from the prop. Here the prop has moved, and turned 30 degrees.
        sine, cosine = math.sin(math.radians(30)), math.cos(math.radians(30))
        expected = (0.9 - 0.5 * cosine - sine, 0, 1.8 + 0.5 * sine - cosine)
        for rig in RIGS:
            with self.subTest(rig):
                self.assert_at(self.mien("play", rig, "--clip", "Sit", "--for", "1.1", "--warp-to", "0.9,0,1.8,120"),
                               expected, 30)

    def test_bad_marks_are_refused_and_add_no_bone(self) -> None:
        report = json.loads((self.folder / "plain.json").read_text())
        for case, cause in (("short", "two frames"), ("late", "from 1 to 31"), ("nameless", "needs a name"),
                            ("no prop", '"Sofa"')):
            self.assertIn(cause, report["refusals"][case])
        self.assertCountEqual(report["bones"], ["hh_root", "hh_warp", "hips", "head", "_hh_event_warp",
                                                "_hh_event_step", "_hh_event_loop", "_hh_event_seated"])


if __name__ == "__main__":
    unittest.main()
