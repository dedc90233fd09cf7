"""Raw motion capture becomes a set of loops on another body, which then aims and holds a weapon as it moves."""
import json
import math

from command import CommandTest

# Each take, one cycle of it, and the way that it is to travel. Its speed is that of the hips in the BVH file.
TAKES = {"walk": ("B3_Walk", [2.1333, 3.2667], 0, 1.3), "back": ("B6_WalkBackwards", [3.0667, 4.3], 180, 0.9),
         "left": ("B22_SideStepLeft", [1.7333, 3.3667], 90, 0.56), "run": ("C03_Run", [0.4, 1.0333], 0, 4.9)}


def turned(rotation, vector):
    def cross(a, b):
        return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]
    once = cross(rotation[:3], vector)
    return [v + 2 * (rotation[3] * a + b) for v, a, b in zip(vector, once, cross(rotation[:3], once))]


def degrees_apart(a, b):
    return math.degrees(4 * math.asin(min(math.dist(a, b), math.dist(a, [-x for x in b])) / 2))


def node(actor, name):
    return next(each for each in actor["nodes"] if each["name"] == name)


def from_hips(actor, name):
    return [a - b for a, b in zip(node(actor, name)["position"], node(actor, "Hips")["position"])]


class Takes(CommandTest):
    def setUp(self):
        super().setUp()
        self.clips = {"right": {"mirror": "left"}}
        for name, (take, cycle, heading, _) in TAKES.items():
            self.mien("convert", self.corpus(f"mocap/Male1_{take}.bvh"), "-o", self.folder / f"{name}.glb")
            self.clips[name] = {"file": f"{name}.glb", "root": "Hips", "trim": cycle, "heading": heading,
                                "close_loop": True}
        self.human = str(self.corpus("characters/ual/AnimationLibrary_Godot_Standard.gltf"))

    def frames(self, model, layers, seconds, timeline=(), **body):
        self.save("a.json", {"body": {"model": model, "clips": self.clips, "layers": layers, **body}})
        scene = self.save("scene.json", {"scene": {"actors": {"a": {"character": "a.json"}}, "timeline": timeline}})
        self.mien("run", scene, "--for", seconds, "--trace", self.folder / "trace")
        return [json.loads(line)["actors"]["a"] for line in (self.folder / "trace").read_text().splitlines()]

    def test_each_loop_goes_its_way_at_the_takes_speed_with_no_seam(self):
        for name, (_, (start, end), heading, speed) in {**TAKES, "right": ("", TAKES["left"][1], -90, 0.56)}.items():
            with self.subTest(name):
                lap = round((end - start) * 60)
                frames = self.frames("walk.glb", {"base": {"play": name}}, 2 * lap / 60)
                x, _, z = frames[-1]["position"]
                self.assertAlmostEqual(math.hypot(x, z) * 30 / lap, speed, delta=0.04 * speed)
                self.assertLess(abs(math.remainder(math.degrees(math.atan2(x, z)) - heading, 360)), 1)
                self.assertAlmostEqual(frames[-1]["yaw"], 0, delta=0.1)
                steps = [max(math.dist(a["position"], b["position"]) for a, b in zip(one["nodes"], two["nodes"]))
                         for one, two in zip(frames, frames[1:])]
                self.assertLess(max(steps[lap - 2:lap + 1]), 1.1 * max(steps[2:lap - 3]))

    def test_a_mirror_reflects_every_joint_of_a_skeleton_that_rests_as_a_heap(self):
        left, right = (self.frames("walk.glb", {"base": {"play": name}}, 1)[-1] for name in ("left", "right"))
        for one, other in (("LeftHand", "RightHand"), ("RightFoot", "LeftFoot"), ("Head", "Head")):
            x, y, z = from_hips(left, one)
            self.assertLess(math.dist([-x, y, z], from_hips(right, other)), 0.005)
        self.assertLess(degrees_apart(node(left, "Head")["rotation"], node(right, "Head")["rotation"]), 45)

    def test_an_upper_body_in_model_space_holds_its_aim_over_any_strafe(self):
        upper = {"play": "Pistol_Aim_Neutral", "branch": "spine", "space": "model"}
        want = node(self.frames(self.human, {"base": {"play": upper["play"]}}, 0.1)[0], "DEF-hand.R")["rotation"]
        for name in self.clips:
            with self.subTest(name):
                frames = self.frames(self.human, {"base": {"play": name}, "upper": upper}, 1.5)
                self.assertLess(max(degrees_apart(node(each, "DEF-hand.R")["rotation"], want) for each in frames), 0.5)

    def test_the_off_hand_keeps_its_grip_while_running_and_aiming(self):
        frames = self.frames(
            self.human, {"base": {"play": "run"}, "upper": {"play": "Pistol_Aim_Neutral", "branch": "spine"}}, 1.5,
            [{"animator": {"name": "aim", "target": [4, 3, 20]}}],
            sockets={"grip": {"bone": "rightHand", "at": [0, -0.08, 0]}},
            animators={"aim": {"kind": "look_at", "bones": ["spine", "chest"], "socket": "grip", "axis": [-1, 0, 0]},
                       "hold": {"kind": "ik", "bones": ["leftUpperArm", "leftLowerArm", "leftHand"], "target": "grip",
                                "rotation": [0, 180, 0]}})
        held = []
        for each in frames:
            left, right = node(each, "DEF-hand.L"), node(each, "DEF-hand.R")
            inward = [-x for x in right["rotation"][:3]] + right["rotation"][3:]
            held.append((turned(inward, [a - b for a, b in zip(left["position"], right["position"])]),
                         turned(inward, turned(left["rotation"], [0.6, 0.8, 0]))))
        for place, direction in held:
            self.assertAlmostEqual(math.hypot(*place), 0.08, delta=0.001)
            self.assertLess(math.dist(place, held[0][0]), 0.001)
            self.assertLess(math.dist(direction, held[0][1]), math.radians(0.5))
