"""mien inspect, pose and init; and the standard humanoid clips."""
import json
import math
import shutil
import subprocess
import sys

from command import PROJECT, CommandTest

PIP = PROJECT / "scenes/models/pip.glb"
GODETTE = "vrm/Godette_vrm_v4.vrm"


class Looking(CommandTest):
    def test_inspect_lists_what_a_model_has_and_no_event_bones(self):
        found = self.json("inspect", PIP)
        self.assertIn("hips", found["joints"])
        self.assertFalse([name for name in found["joints"] if "hh_event" in name])
        self.assertIn("smile", found["morphs"])
        couch = next(clip for clip in found["clips"] if clip["name"] == "Couch")
        self.assertEqual([each["name"] for each in couch["ranges"]], ["warp", "loop"])
        self.assertIn("leftUpperArm", self.mien("inspect", "mien:humanoid@1").stdout)

    def test_inspect_gives_a_nameless_humanoid_bone_its_number(self):
        self.assertEqual(self.json("inspect", self.corpus("vrm/human_male.vrm"))["humanoid"]["leftFoot"], "#26")

    def test_pose_clamps_its_time_and_suggests_a_clip(self):
        index = [clip["name"] for clip in self.json("inspect", PIP)["clips"]].index("Startle")
        self.assertEqual(self.json("pose", PIP, "--clip", "Startle", "--time", 50),
                         self.json("pose", PIP, "--clip", f"#{index}", "--time", 1.21))
        self.assertIn("Walk", self.mien("pose", PIP, "--clip", "Wlak", status=1).stderr)

    def test_names_from_a_file_cannot_drive_the_terminal(self):
        model = self.save("a.gltf", json.dumps({"asset": {"version": "2.0"}, "nodes": [{"name": "a\x1b[2Jb"}]}))
        for command in ("inspect", "pose"):
            self.assertIn("a?[2Jb", self.mien(command, model).stdout)

    def test_the_committed_humanoid_clips_are_what_their_script_makes(self):
        subprocess.run([sys.executable, "-B", "-m", "humanoid", "--out", self.folder / "a.glb"], cwd=PROJECT / "art",
                       check=True)
        self.assertEqual((self.folder / "a.glb").read_bytes(), (PROJECT / "content/humanoid@1.glb").read_bytes())
        self.assertEqual((self.folder / "gaits@1.glb").read_bytes(), (PROJECT / "content/gaits@1.glb").read_bytes())


class Expressions(CommandTest):
    def test_react_and_run_show_an_expression_that_only_moves_a_texture(self):
        avatar = self.corpus("vrm/VRMC_vrm_expressions_isBinary_Overrides.vrm")
        scene = self.save("s.json", {"scene": {"actors": {"a": {"character": str(avatar)}},
                                               "timeline": [{"at": 0, "set": {"happy": 1}}]}})
        for report in (self.json("react", avatar, "--set", "happy=1"),
                       self.json("run", scene, "--for", 1)["actors"]["a"]):
            self.assertEqual([each["uv"] for each in report["materials"] if each["index"] == 0],
                             [[0.875, 0, 0.125, 0.125]])
        self.assertRegex(self.mien("react", avatar, "--set", "happy=1").stdout, r"#0 .* uv +0\.875")
        self.assertNotIn("0.875", self.mien("react", avatar, "--set", "happy=0.3").stdout)


class Init(CommandTest):
    def run_with(self, timeline, seconds, character="a.json"):
        self.save("scene.json", {"scene": {"actors": {"a": {"character": character}}, "timeline": timeline}})
        return self.json("run", "scene.json", "--for", seconds)["actors"]["a"]

    def test_the_file_names_its_model_from_its_own_folder(self):
        (self.folder / "art").mkdir()
        (self.folder / "cast").mkdir()
        shutil.copy(PIP, self.folder / "art")
        report = self.json("init", "art/pip.glb", "-o", "cast/pip.json")
        self.assertEqual((report["guessed"]["walk"], report["missing"]), ("Walk", {}))
        body = json.loads((self.folder / "cast/pip.json").read_text())["body"]
        self.assertEqual(body["model"], "../art/pip.glb")
        self.assertIn(["hind_upper.R", "hind_lower.R", "hind_foot.R"], body["animators"]["feet"]["legs"])
        self.assertGreater(self.json("react", "cast/pip.json", "--set", "happy=0.7")["morphs"]["smile"], 0.5)

    def test_a_file_that_was_tuned_is_kept(self):
        self.save("a.json", "tuned")
        self.mien("init", PIP, "-o", "a.json")
        self.mien("init", PIP, "-o", "a.json")
        self.assertEqual((self.folder / "a.json.bak").read_text(), "tuned")
        self.mien("init", PIP, "-o", "pip.glb", status=2)

    def test_any_model_gives_a_file_that_loads(self):
        empty = self.save("empty.gltf", '{"asset": {"version": "2.0"}}')
        for model in (empty, *(PROJECT / "scenes/models").glob("*.glb")):
            with self.subTest(model.name):
                self.mien("init", model, "-o", "a.json")
                self.assertIn("happy", self.run_with([], 0.1)["feelings"])
        self.assertEqual(set(self.json("init", empty, "-o", "a.json")["missing"]),
                         {"idle", "walk", "legs", "neck", "face"})

    def test_public_characters_walk_and_say_what_they_lack(self):
        lacks = {GODETTE: set(), "characters/RobotExpressive.glb": {"face"}, "creatures/m2m_fox.glb": {"face"},
                 "characters/KayKit_Knight.glb": {"face"}, "faces/VALID_AIAN_F_1_Casual.glb": set()}
        for name, missing in lacks.items():
            with self.subTest(name):
                self.assertEqual(set(self.json("init", self.corpus(name), "-o", "a.json")["missing"]), missing)
                actor = self.run_with([{"at": 0, "walk_to": {"at": [1, 0, 1]}}], 8)
                self.assertLess(math.dist(actor["position"], (1, 0, 1)), 0.1)

    def test_the_halves_of_a_brow_and_the_sides_of_a_face_move_apart(self):
        def moved(signal, value):
            morphs = self.run_with([{"at": 0, "signal": {signal: value}}], 0.1)["morphs"]
            return {name.removeprefix("h_expressions.").removesuffix("_h") for name in morphs if morphs[name] > 0.3}
        self.mien("init", self.corpus("faces/VALID_AIAN_F_1_Casual.glb"), "-o", "a.json")
        self.assertEqual(moved("face.brow_tilt", 1), {"LbrowDown", "RbrowDown", "LLbrowUp", "RRbrowUp"})
        self.assertEqual(moved("face.brow_skew", -1), {"RRbrowUp"})
        self.assertEqual(moved("face.smirk", 1), {"LsmileClose"})

    def test_an_avatar_walks_with_a_borrowed_clip_smiles_blinks_and_talks(self):
        self.mien("init", self.corpus(GODETTE), "-o", "a.json")
        library = self.corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf")
        self.save("b.json", {"extends": "a.json",
                             "body": {"clips": {"walk": {"file": str(library), "clip": "Walk_Loop"}}}})
        actor = self.run_with([{"at": 0, "velocity": [0, 0, 0.5], "hold": {"happy": 0.7}}], 2, "b.json")
        at = {node["name"]: node["position"] for node in actor["nodes"]}
        self.assertGreater(actor["position"][2], 0.7)
        self.assertGreater(at["hand.l_Armature"][0], at["hand.r_Armature"][0])
        self.assertLess(at["hand.l_Armature"][1], at["upper_arm.l_Armature"][1] - 0.2)
        self.assertGreater(actor["morphs"]["oh"], 0.1)  # Her Joy expression opens this shape.
        self.assertGreater(self.run_with([{"at": 0, "say": [[0, "D"], [1, "X"]]}], 0.5)["morphs"]["ah"], 0.8)
        self.assertEqual(self.run_with([{"at": 0, "signal": {"face.blink_left": 1}}], 0.5)["morphs"]["blink_left"], 1)

    def test_a_vrm_animation_moves_an_avatars_arm_and_face(self):
        self.save("a.json", {"body": {"model": str(self.corpus(GODETTE)), "layers": {"base": {"play": "a"}},
                                      "clips": {"a": {"file": str(self.corpus("vrm/test.vrma"))}}}})
        at = {node["name"]: node["position"] for node in self.run_with([], 0.5)["nodes"]}
        # A quarter turn down from her own rest pose, in which the elbow is 12.8 mm below the shoulder.
        self.assertAlmostEqual(at["lowerarm.r_Armature"][0] - at["upper_arm.r_Armature"][0], 0.0128, delta=0.001)
        self.assertAlmostEqual(self.run_with([], 1.5)["morphs"]["oh"], 0.5, delta=0.01)
        self.assertGreater(self.run_with([], 2.5)["morphs"]["look_left"], 0.9)
