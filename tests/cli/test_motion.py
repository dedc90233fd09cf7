"""Locomotion as it shows in a trace, `mien check --motion`, and `mien inspect` on a character."""
import itertools
import json
import math

from command import PROJECT, CommandTest

SCOUT, PIP = (str(PROJECT / f"scenes/characters/{name}.json") for name in ("scout", "pip"))
MODEL = str(PROJECT / "scenes/models/scout.glb")
FEET = [(f"{side}Foot", f"{side}Toes") for side in ("left", "right")]
PAWS = [(f"{end}_foot.{side}",) for end in ("front", "hind") for side in "LR"]
LEGS = {"feet": {"kind": "feet", "legs": [[side + bone for bone in ("UpperLeg", "LowerLeg", "Foot")]
                                          for side in ("left", "right")]}}
GAITS = {"idle": "idle", "walk": "walk", "run": "run"}
PLAIN = {"body": {"model": MODEL, "locomotion": GAITS | {"acceleration": 20, "turn_rate": 720}, "animators": LEGS}}


def go(at, x, z, **more):
    return {"at": at, "velocity": [x, 0, z], **more}


def heading(node):
    _, y, _, w = node["rotation"]
    return math.degrees(2 * math.atan2(y, w))


def apart(first, second):
    return abs((first - second + 180) % 360 - 180)


class Moving(CommandTest):
    def scene(self, character, timeline, seconds, **more):
        self.save("a.json", {"extends": character} if isinstance(character, str) else character)
        return self.save("scene.json", {"scene": {"duration": seconds, "actors": {"a": {"character": "a.json"}},
                                                  "timeline": timeline, **more}})

    def trace(self, *scene, step="1/60", **more):
        self.mien("run", self.scene(*scene, **more), "--step", step, "--trace", "trace.jsonl")
        frames = [json.loads(line) for line in (self.folder / "trace.jsonl").read_text().splitlines()]
        return [frame["actors"]["a"] | {"time": frame["time"], "events": frame["events"]}
                | {"bones": {node["name"]: node for node in frame["actors"]["a"]["nodes"]}} for frame in frames]

    def assert_planted(self, frames, feet, low=0.015):
        """Whenever a foot has a joint on the ground, some joint of it moves at under 5 cm/s."""
        for foot in feet:
            paths = [[frame["bones"][joint]["position"] for frame in frames] for joint in foot]
            down = [i for i in range(1, len(frames)) if any(max(p[i][1], p[i - 1][1]) < p[0][1] + low for p in paths)]
            self.assertGreater(len(down), len(frames) / 5)
            slides = [min(math.dist(path[i][::2], path[i - 1][::2]) for path in paths) for i in down]
            self.assertLess(max(slides), 0.05 * frames[0]["time"], foot)

    def findings(self, path, status=1):
        return json.loads(self.mien("check", "--motion", path, "--json", status=status).stdout)["files"][0]["motion"]


class Locomotion(Moving):
    def test_a_planted_foot_stays_put_in_starts_turns_and_stops(self):
        timeline = [go(0.2, 0, 4), go(1.2, 0, -4), go(2.2, 1, 0), go(3, 0, 0)]
        for character, step in itertools.product((PLAIN, SCOUT), ("1/30", "1/144")):
            with self.subTest(plain=character is PLAIN, step=step):
                self.assert_planted(self.trace(character, timeline, 4.5, step=step), FEET)

    def test_it_strafes_at_the_velocity_and_keeps_its_chest_to_the_front(self):
        for character, (x, z) in itertools.product((PLAIN, SCOUT), ((1, 0), (-0.7, 0.7), (0, -0.9), (-0.6, -0.6))):
            with self.subTest(plain=character is PLAIN, x=x, z=z):
                armed = [{"at": 0, "play": "armed"}] if character is SCOUT else []
                frames = self.trace(character, [*armed, go(0.2, x, z, face=0)], 2.5)
                self.assert_planted(frames, FEET)
                self.assertLess(math.dist([b - a for a, b in zip(frames[89]["position"], frames[149]["position"])],
                                          (x, 0, z)), 1e-3)
                self.assertLess(max(apart(heading(frame["bones"]["upperChest"]), 0) for frame in frames), 12)

    def test_it_faces_an_actor_that_moves_and_turns_to_its_way_when_let_go(self):
        actors = {"a": {"character": "a.json"}, "b": {"character": "a.json", "at": [0, 0, 2], "yaw": 90}}
        timeline = [{"actor": "a", "face": "b"}, go(0, 1, 0, actor="b"), go(2, 0, 0, actor="b"),
                    go(3, -1, 0, actor="a", face=False)]
        frames = self.trace(PLAIN, timeline, 4, actors=actors)
        self.assertLess(apart(frames[178]["yaw"], 45), 1.5)
        self.assertLess(apart(frames[-1]["yaw"], -90), 0.5)

    def marked(self, *clips):
        return {"extends": SCOUT, "body": {"clips": {clip: {"events": {clip: 0.3 if clip == "start" else 0.6}}
                                                     for clip in clips}}}

    def test_a_stop_clip_ends_on_the_mark_from_any_distance_at_any_rate(self):
        for far, step in ((2.5, "1/60"), (2.8, "1/30"), (3.1, "1/144"), (3.4, 0.37)):
            frames = self.trace(self.marked("stop", "other_stop"), [{"walk_to": {"at": [0, 0, far]}}], 5, step=step)
            names = [event["name"] for frame in frames for event in frame["events"]]
            self.assertLess(math.dist(frames[-1]["position"], (0, 0, far)), 0.02)
            self.assertLess(max(frame["position"][2] for frame in frames), far + 0.02)
            self.assertTrue({"stop", "other_stop"} & set(names) and "arrive" in names, names)

    def test_starts_pivots_and_turns_play_when_they_suit(self):
        timeline = [{"walk_to": {"at": [0, 0, 0], "yaw": 100}}, go(2, 1.1, 0), go(4, -1.1, 0)]
        frames = self.trace(self.marked("turn", "start", "pivot", "other_pivot"), timeline, 6)
        played = [event["name"].removeprefix("other_") for frame in frames for event in frame["events"]
                  if event["kind"] == "range" and event["edge"] == "start"]
        self.assertEqual(played, ["turn", "start", "pivot"])
        self.assertLess(apart(frames[115]["yaw"], 100), 1)
        self.assertLess(apart(frames[-1]["yaw"], -90), 1)

    def test_a_change_of_set_keeps_the_speed_and_the_planted_foot(self):
        frames = self.trace(SCOUT, [go(0.2, 0, 0.8), {"at": 2, "parameter": {"crouch": 1}}], 3.5)
        self.assert_planted(frames, FEET)
        self.assertLess(frames[-1]["bones"]["hips"]["position"][1], 0.7)
        self.assertAlmostEqual(frames[179]["position"][2] - frames[119]["position"][2], 0.8, delta=0.04)

    def test_strides_lengthen_past_the_fastest_gait(self):
        def reach(max_stride):
            body = PLAIN["body"] | {"locomotion": {"idle": "idle", "walk": "walk", "max_stride": max_stride}}
            frames = self.trace({"body": body}, [go(0, 0, 1.8)], 3)[90:]
            ahead = [frame["bones"]["leftFoot"]["position"][2] - frame["position"][2] for frame in frames]
            return max(ahead) - min(ahead)
        self.assertAlmostEqual(reach(1.2) / reach(1), 1.2, delta=0.08)

    def test_a_creature_leads_with_its_head_and_steps_round(self):
        frames = self.trace(PIP, [{"at": 0.2, "walk_to": {"at": [0, 0, 0], "yaw": 150}}], 3)
        self.assert_planted(frames, PAWS, 0.004)
        bones = frames[30]["bones"]
        (nose, _, ahead), (x, _, z) = bones["head"]["position"], bones["neck"]["position"]
        self.assertGreater(math.degrees(math.atan2(nose - x, ahead - z)) - frames[30]["yaw"], 12)

    def test_feet_let_go_in_a_jump(self):
        frames = self.trace(SCOUT, [{"at": 0.5, "jump": 0.3}], 1)
        top = max(frames, key=lambda frame: frame["position"][1])
        self.assertAlmostEqual(top["bones"]["hips"]["position"][1], 0.3 + 0.94, delta=0.02)

    def test_feet_do_not_take_a_low_ceiling_for_the_ground(self):
        high = {"animators": {"feet": {"reach": 2}}}
        roofed, bare = (self.trace({"extends": PIP, "body": high}, [], 0.5, ground={"boxes": boxes})[-1]
                        for boxes in ([{"at": [0, 0.9, 0], "size": [3, 0.05, 3]}], []))
        self.assertEqual(roofed["bones"], bare["bones"])

    def test_feet_let_go_while_a_clip_carries_the_body_through_the_air(self):
        def hips(planted):
            body = {"model": MODEL, "animators": {"feet": LEGS["feet"] | {"enabled": planted}},
                    "clips": {"hop": {"clip": "land", "root": "hips", "axes": ["y"], "trim": [0.12, 0.45]}}}
            frames = self.trace({"body": body}, [{"at": 0.1, "once": "hop", "fade": 0}], 0.42)
            return frames[-1]["position"][1], frames[-1]["bones"]["hips"]["position"][1]
        (risen, free), (_, held) = hips(False), hips(True)
        self.assertGreater(risen, 0.15)
        self.assertAlmostEqual(held, free, delta=0.01)

    def test_wings_that_a_clip_has_folded_stay_folded_when_limp(self):
        def span(clip, frame):
            body = {"model": str(self.corpus("creatures/m2m_dragon.glb")), "ragdoll": "auto",
                    "layers": {"base": {"play": clip}}}
            bones = self.trace({"body": body}, [{"at": 0.2, "ragdoll": {}}], 3, step=0.1, gravity=[0, 0, 0],
                               ground={"floor": False})[frame]["bones"]
            return math.dist(bones["wing_tip_l"]["position"], bones["wing_tip_r"]["position"])
        self.assertLess(span("Idle", -1), span("Rest Pose", 0) / 2)

    def test_raw_takes_make_a_set_that_stops_on_its_mark(self):
        takes = {"idle": ("A1_Stand", {"heading": "mean", "close_loop": True}),
                 "walk": ("B3_Walk", {"trim": [2.1333, 3.2667], "heading": 0, "close_loop": True}),
                 "start": ("B1_StandToWalk", {"heading": 0}),
                 "stop": ("B2_WalkToStand", {"heading": 0, "events": {"slowing": 5}})}
        for name, (take, _) in takes.items():
            self.mien("convert", self.corpus(f"mocap/Male1_{take}.bvh"), "-o", self.folder / f"{name}.glb")
        clips = {f"m_{name}": {"file": f"{name}.glb", "root": "Hips", **keys} for name, (_, keys) in takes.items()}
        gaits = {"idle": "m_idle", "walk": "m_walk", "starts": ["m_start"], "stops": ["m_stop"]}
        body = {"model": MODEL, "clips": clips, "locomotion": gaits, "animators": LEGS}
        frames = self.trace({"body": body}, [{"at": 0.2, "walk_to": {"at": [1, 0, 3]}}], 7)
        self.assertIn("slowing", [event["name"] for frame in frames for event in frame["events"]])
        self.assertLess(math.dist(frames[-1]["position"], (1, 0, 3)), 0.02)
        self.assert_planted(frames, FEET)

    def test_clips_that_cannot_serve_are_refused(self):
        for keys, word in (({"stops": ["idle"]}, "root motion"), ({"strafes": ["sneak"]}, "forward"),
                           ({"strafes": ["left", "left"]}, "same way"), ({"sets": {"walk": GAITS}}, "taken")):
            path = self.save("a.json", {"body": {"model": MODEL, "locomotion": GAITS | keys}})
            self.assertIn(word, self.mien("check", path, status=1).stderr)


class Tools(Moving):
    def test_a_cut_between_clips_is_a_pop_but_a_teleport_is_not(self):
        timeline = [{"at": 0.5, "teleport": {"at": [5, 0, 0]}}, {"at": 1.005, "play": "crouch", "fade": 0}]
        pops = [each for each in self.findings(self.scene(PLAIN, timeline, 2)) if each["kind"] == "pop"]
        self.assertEqual([round(pop["time"] * 60) for pop in pops], [61])
        self.assertGreater(pops[0]["size"], 0.29)

    def test_a_foot_that_is_dragged_is_a_slide_of_that_length(self):
        body = {"model": MODEL, "clips": {"idle": {"speed": 0.2}}, "layers": {"base": {"play": "idle"}}}
        found = self.findings(self.scene({"body": body}, [], 2))
        self.assertEqual([(each["kind"], each["bone"]) for each in found],
                         [("slide", "leftFoot"), ("slide", "rightFoot")])
        self.assertAlmostEqual(found[0]["size"], 0.4, delta=0.01)

    def test_a_loop_that_does_not_close_is_a_seam(self):
        path = self.save("a.json", {"body": {"model": MODEL, "blends": {"hop": {"clips": {"jump": 0, "fall": 1}}}}})
        self.assertEqual([(each["kind"], each["clip"]) for each in self.findings(path)], [("seam", "jump")])

    def test_a_joint_under_the_ground_is_reported_with_its_depth(self):
        actors = {"a": {"character": "a.json", "at": [0, -0.2, 0]}}
        [found] = self.findings(self.scene({"body": {"model": MODEL}}, [], 1, actors=actors))
        self.assertEqual((found["kind"], found["bone"][-4:]), ("underground", "Toes"))
        self.assertAlmostEqual(found["size"], 0.2 - 0.025, delta=0.002)

    def test_a_character_is_put_through_its_paces(self):
        self.assertEqual(self.findings(self.save("a.json", {"extends": PIP}), status=0), [])
        loose = self.save("a.json", {"extends": PIP, "body": {"animators": {"feet": {"lock": False}}}})
        self.assertIn("slide", {each["kind"] for each in self.findings(loose)})

    def test_inspect_measures_speeds_and_footfalls(self):
        gaits = {gait["clip"]: gait for gait in self.json("inspect", SCOUT)["gaits"]}
        self.assertAlmostEqual(gaits["walk"]["speed"], 1.2 / (16 / 15), delta=0.03)  # As art/humanoid has it.
        self.assertAlmostEqual(gaits["right"]["speed"], 0.56 / 0.62, delta=0.001)
        self.assertAlmostEqual(gaits["right"]["bearing"], -90, delta=0.1)
        self.assertAlmostEqual(gaits["turn"]["turn"], 90, delta=0.1)
        falls = {fall["foot"]: fall for fall in gaits["sneak"]["footfalls"]}
        self.assertAlmostEqual(falls["rightFoot"]["time"], 0.55, delta=0.04)
        self.assertAlmostEqual(falls["leftFoot"]["seconds"], 0.66, delta=0.06)

    def test_init_does_not_take_a_bone_that_carries_the_skull_for_an_ear(self):
        self.mien("init", self.corpus("creatures/m2m_fox.glb"), "-o", "fox.json")
        draft = (self.folder / "fox.json").read_text()
        self.assertIn('"Ear_Tip_L"', draft)
        self.assertNotRegex(draft, r'"bone": *"Ear_L"')
