"""mien convert, on small files written here and on public files that come with their true posed meshes."""
import math
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from command import BUILD, CommandTest
from posed_mesh import Glb, gap

BVH = """HIERARCHY
ROOT Hips { OFFSET 0 0 0 CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Chest { OFFSET 0 100 0 CHANNELS 3 Zrotation Xrotation Yrotation
    End Site { OFFSET 0 70 0 } } }
MOTION
Frames: 3
Frame Time: 0.1
0 0 0 0 0 0 0 0 0
0 0 50 45 0 0 0 0 0
0 0 100 90 0 0 0 0 0
""".replace("{", "\n{\n").replace("}", "\n}\n")

COLLADA = """<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="a" count="12">0 0 0 100 0 0 100 0 50 0 0 50</float_array><technique_common>
    <accessor source="#a" count="4" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
    <param name="Z" type="float"/></accessor></technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <triangles count="2"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2 0 2 3</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="wall" name="wall"><instance_geometry url="#g"/></node>
  <node id="hh_warp" name="hh_warp"><translate>0 -200 100</translate></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>
"""

# File, true mesh, clip, seconds into the clip, and the metres in the true mesh's unit.
MATCHING = (("blender_279_sausage_7400_binary", "blender_279_sausage_spin_15", "Spin", 15 / 24, 1),
            ("blender_279_sausage_7400_binary", "blender_279_sausage_wiggle_20", "Wiggle", 20 / 24, 1),
            ("maya_kenney_character_7700_binary", "maya_kenney_character_4", None, 4 / 24, 0.01),
            ("maya_kenney_character_7700_binary", "maya_kenney_character_9", None, 9 / 24, 0.01),
            ("maya_game_sausage_7500_binary_combined", "maya_game_sausage_wiggle_10", "wiggle", 9 / 24, 0.01),
            ("maya_game_sausage_7500_binary_combined", "maya_game_sausage_spin_7", "spin", 7 / 24, 0.01),
            ("maya_pivots_7500_binary", "maya_pivots", None, 0, 0.01),
            ("maya_pivot_offset_7700_binary", "maya_pivot_offset_12", None, 0.5, 0.01),
            ("maya_advanced_skinned_pivot_7700_binary", "maya_advanced_skinned_pivot", None, 0, 0.01))

UNRELIABLE = {"max_transformed_skin_7500_binary": "pivots", "maya_pivot_offset_7700_binary": "bake the animation",
              "maya_transformed_skin_7700_binary": "itself animated",
              "maya_blend_shape_cube_7700_binary": "blend shapes",
              "maya_game_sausage_7500_binary_combined": "segment scale compensate"}


class Convert(CommandTest):
    def setUp(self):
        super().setUp()
        probe = subprocess.run([BUILD / "mien", "convert", "none", "-o", "none.glb"], capture_output=True, check=False)
        if b"without assimp" in probe.stderr:
            self.skipTest("built without assimp")

    def convert(self, source, *options):
        """Returns the file and the warnings. MIEN_KEEP_GLTF names a folder that gets a copy, for the validator."""
        out = self.folder / f"{source.stem}.glb"
        warnings = self.json("convert", source, "-o", out, *options)["warnings"]
        if "MIEN_KEEP_GLTF" in os.environ:
            shutil.copy(out, os.environ["MIEN_KEEP_GLTF"])
        return out, " ".join(warnings)

    def assert_at(self, nodes, name, position, within=1e-3):
        self.assertLess(math.dist(next(n for n in nodes if n["name"] == name)["position"], position), within)

    def test_bvh_in_centimetres_comes_out_in_metres(self):
        out, warnings = self.convert(self.save("bow.bvh", BVH))
        self.assertIn("0.01 m", warnings)
        self.assert_at(self.json("pose", out, "--clip", "#0", "--time", 0.2)["nodes"], "Chest", (-1, 0, 1))
        out, warnings = self.convert(self.folder / "bow.bvh", "--scale", 0.02)
        self.assertEqual(warnings, "")
        self.assert_at(self.json("pose", out)["nodes"], "Chest", (0, 2, 0))

    def test_collada_with_z_up_comes_out_with_y_up_and_keeps_its_helpers(self):
        out, _ = self.convert(self.save("wall.dae", COLLADA))
        self.assert_at(self.json("pose", out)["nodes"], "hh_warp", (0, 1, 2))
        found = self.json("inspect", out)
        self.assertLess(math.dist(found["size"], (1, 0.5, 0)), 1e-5)
        self.assertEqual((found["vertices"], found["triangles"]), (4, 2))

    def test_a_failure_leaves_the_old_file_and_nothing_else(self):
        self.save("out.glb", "old")
        self.assertIn("bad.fbx", self.mien("convert", self.save("bad.fbx", "junk"), "-o", "out.glb", status=1).stderr)
        self.mien("convert", "bad.fbx", status=2)
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()},
                         {"bad.fbx": "junk", "out.glb": "old"})

    def test_it_survives_a_crash_of_the_process_that_runs_assimp(self):
        os.mkfifo(self.folder / "stuck.fbx")
        with subprocess.Popen([BUILD / "mien", "convert", "stuck.fbx", "-o", "out.glb"], cwd=self.folder,
                              stderr=subprocess.PIPE, text=True) as command:
            children = Path(f"/proc/{command.pid}/task/{command.pid}/children")
            while not children.read_text():
                time.sleep(0.01)
            os.kill(int(children.read_text()), signal.SIGABRT)
            self.assertIn("assimp crashed", command.communicate(timeout=60)[1])
        self.assertEqual(command.returncode, 1)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["stuck.fbx"])

    def test_fbx_files_match_their_true_meshes(self):
        for name, truth, clip, seconds, unit in MATCHING:
            with self.subTest(truth):
                out, _ = self.convert(self.corpus(f"fbx/ufbx/{name}.fbx"))
                lines = self.corpus(f"fbx/ufbx/{truth}.obj").read_text().splitlines()
                want = [[float(x) * unit for x in line.split()[1:4]] for line in lines if line.startswith("v ")]
                self.assertLess(gap(Glb(out).vertices(clip, seconds), want), 1e-3)

    def test_what_comes_out_wrong_is_warned_of(self):
        for name, words in UNRELIABLE.items():
            with self.subTest(name):
                self.assertIn(words, self.convert(self.corpus(f"fbx/ufbx/{name}.fbx"))[1])
        old = self.corpus("fbx/ufbx/maya_game_sausage_6100_binary_wiggle.fbx")
        self.assertIn("FBX 2011 or later", self.mien("convert", old, "-o", "a.glb", status=1).stderr)

    def assert_retargets(self, source, body, seconds, limbs, degrees):
        """Each limb, named in the source and then in the body, points the same way on both."""
        self.save("body.json", {"body": {"model": str(body), "clips": {"a": {"file": str(source)}},
                                         "layers": {"base": {"play": "a"}}}})
        self.save("scene.json", {"scene": {"actors": {"a": {"character": "body.json"}}}})
        poses = (self.json("pose", source, "--clip", "#0", "--time", seconds)["nodes"],
                 self.json("run", "scene.json", "--for", seconds)["actors"]["a"]["nodes"])
        for limb in limbs:
            ways = []
            for nodes, names in zip(poses, limb):
                top, end = (next(n["position"] for n in nodes if n["name"] == name) for name in names)
                ways.append([(b - a) / math.dist(top, end) for a, b in zip(top, end)])
            self.assertLess(math.degrees(math.dist(*ways)), degrees, limb)
        return {node["name"]: node["position"] for node in poses[1]}

    def test_motion_capture_plays_on_a_vrm_avatar(self):
        take, _ = self.convert(self.corpus("bvh/01_01.bvh"))
        limbs = [(pair, [f"{name}_Armature" for name in own]) for pair, own in (
            (("LeftArm", "LeftForeArm"), ("upper_arm.l", "lowerarm.l")),
            (("RightForeArm", "RightHand"), ("lowerarm.r", "hand.r")), (("LeftLeg", "LeftFoot"), ("shin.l", "foot.l")))]
        at = self.assert_retargets(take, self.corpus("vrm/Godette_vrm_v4.vrm"), 1.8, limbs, 0.5)
        self.assertLess(abs(at["toes.l_Armature"][1]), 0.08)

    def test_a_file_of_motion_alone_plays_on_its_own_rig(self):
        body, _ = self.convert(self.corpus("fbx/ozz/arnaud.fbx"))
        limbs = [(pair, pair) for pair in (("RightArm", "RightForeArm"), ("LeftLeg", "LeftFoot"), ("Spine1", "Head"))]
        for name in ("fbx/ozz/jog.fbx", "collada/pab_walk.dae"):
            with self.subTest(name):
                self.assert_retargets(self.convert(self.corpus(name))[0], body, 0.5, limbs, 0.5)
