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
from rigs import person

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


def face_fbx(channels):
    """A triangle with {channel: (percents of its shapes, percent at rest, {second: percent})}."""
    def array(name, values):
        return f"{name}: *{len(values)} {{\na: {','.join(map(str, values))}\n}}\n"

    second = 46186158000
    stop = f'Properties70: {{\nP: "LocalStop", "KTime", "Time", "",{4 * second}\n}}\n'
    items = [("Model", "Face", "Mesh", "Version: 232\n", 0),
             ("Geometry", "Face", "Mesh", array("Vertices", (0, 0, 0, 1, 0, 0, 0, 1, 0))
              + array("PolygonVertexIndex", (0, 1, -3)) + "Layer: 0 {\nVersion: 100\n}\n", 1),
             ("Deformer", "Shapes", "BlendShape", "", 2), ("AnimationStack", "Take", "", stop, None),
             ("AnimationLayer", "Base", "", "", 4)]
    ties = ""
    for name, (shapes, rest, keys) in channels.items():
        own = len(items) + 1
        curve = (array("KeyTime", [time * second for time in keys]) + array("KeyValueFloat", keys.values())
                 + array("KeyAttrFlags", (4,)) + array("KeyAttrDataFloat", (0, 0, 0, 0)))
        items += [("Deformer", name, "BlendShapeChannel", f"DeformPercent: {rest}\n" + array("FullWeights", shapes), 3),
                  ("AnimationCurveNode", "DeformPercent", "", "", 5), ("AnimationCurve", "", "", curve, None)]
        items += [("Geometry", f"{name}{full}", "Shape", array("Indexes", (0,)) + array("Vertices", (0, 0, full))
                   + array("Normals", (0, 0, 0)), own) for full in shapes]
        ties += f'C: "OP",{own + 1},{own}, "DeformPercent"\nC: "OP",{own + 2},{own + 1}, "d|DeformPercent"\n'
    objects = "".join(f'{kind}: {i}, "{"SubDeformer" if "Channel" in sort else kind}::{name}", "{sort}" {{\n{body}}}\n'
                      for i, (kind, name, sort, body, _) in enumerate(items, 1))
    links = "".join(f'C: "OO",{i},{item[4]}\n' for i, item in enumerate(items, 1) if item[4] is not None)
    return ("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n"
            f'P: "TimeMode", "enum", "", "",6\n}}\n}}\nObjects: {{\n{objects}}}\nConnections: {{\n{links}{ties}}}\n')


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

    def test_bvh_may_have_a_byte_order_mark_and_spaces_in_names(self):
        out, _ = self.convert(self.save("bow.bvh", "\ufeff" + BVH.replace("Chest", "Bip01 Upper Chest")))
        self.assert_at(self.json("pose", out, "--clip", "#0", "--time", 0.2)["nodes"], "Bip01 Upper Chest", (-1, 0, 1))

    def test_bvh_with_z_up_is_stood_up(self):
        bones = person()

        def joint(name):
            parent, place = bones[name]
            x, y, z = (a - b for a, b in zip(place, bones[parent][1] if parent else (0, 0, 0)))
            below = "".join("JOINT " + joint(key) for key in bones if bones[key][0] == name)
            return f"{name}\n{{\nOFFSET {x:f} {-z:f} {y:f}\nCHANNELS 3 Zrotation Xrotation Yrotation\n{below}}}\n"

        text = f"HIERARCHY\nROOT {joint('hips')}MOTION\nFrames: 1\nFrame Time: 1\n" + "0 0 0 " * len(bones) + "\n"
        for options, head in (((), (0, 1.55, 0)), (("--up", "y"), (0, 0, 1.55))):
            out, _ = self.convert(self.save("z.bvh", text), "--scale", 1, *options)
            self.assert_at(self.json("pose", out)["nodes"], "head", head)

    def test_fbx_shapes_keep_their_own_keys_and_say_what_they_lose(self):
        out, warnings = self.convert(self.save("face.fbx", face_fbx({
            "Lid": ((30, 100), 0, {0: 0, 4: 100}), "Jaw": ((100,), 40, {0: 0, 1: 100, 2: 0})})))
        self.assertRegex(warnings, '"Lid" has in-betweens.*"Jaw" rests at 40%')
        nodes = self.json("pose", out, "--clip", "#0", "--time", 1)["nodes"]
        self.assertLess(math.dist(next(node["weights"] for node in nodes if node.get("weights")), (0.25, 1)), 1e-3)

    def test_an_fbx_mesh_may_have_a_bones_name(self):
        plain = self.corpus("fbx/ufbx/maya_game_sausage_7500_binary_combined.fbx")
        clash = self.save("clash.fbx", plain.read_bytes().replace(b"pCube1\0\1Model", b"joint3\0\1Model"))
        self.assertLess(gap(*(Glb(self.convert(path)[0]).vertices("wiggle", 0.4) for path in (clash, plain))), 1e-5)

    def test_a_file_of_motion_alone_has_no_cameras_for_bones(self):
        found = self.json("inspect", self.convert(self.corpus("fbx/ozz/jog.fbx"))[0])
        self.assertEqual([name for name in found["joints"] if "Camera" in name], [])
        self.assertLess(max(found["size"]), 2.5)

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
                if command.poll() is not None:
                    self.skipTest("this assimp does not wait on a pipe")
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
        """Each limb, named in the source and then in the body, points the same way on both, by rotations alone."""
        self.save("body.json", {"body": {"model": str(body), "clips": {"a": {"file": str(source), "contacts": False}},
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
