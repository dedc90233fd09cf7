"""Body language from the command: the verbs, sheets of whole bodies, our own cast, and what a bare model is lent."""
import json
import math

from command import PROJECT, CommandTest

FIGURE = PROJECT / "scenes/models/figure.glb"


def place(actor, bone):
    return next(node["position"] for node in actor["nodes"] if node["name"] == bone)


class Posture(CommandTest):
    def scene(self, character, *timeline):
        return self.save("scene.json", json.dumps({"mien": 1, "scene": {
            "actors": {"a": {"character": str(character)}}, "timeline": [{"at": 0, **entry} for entry in timeline]}}))

    def trace(self, character, seconds, *timeline):
        self.mien("run", self.scene(character, *timeline), "--for", seconds, "--step", 1 / 30,
                  "--trace", self.folder / "trace.jsonl")
        return [json.loads(line) for line in (self.folder / "trace.jsonl").read_text().splitlines()]

    def last(self, character, *timeline):
        return self.trace(character, 1.5, *timeline)[-1]["actors"]["a"]

    def test_a_timeline_makes_a_gesture_and_hears_of_its_end(self):
        frames = self.trace(FIGURE, 2.5, {"gesture": {"name": "wave", "at": [5, 1, 5]}})
        actor = frames[30]["actors"]["a"]
        self.assertGreater(place(actor, "hand.L")[1], place(actor, "upper_arm.L")[1])
        events = [event for frame in frames for event in frame["events"] if event["kind"] == "gesture"]
        self.assertEqual([(event["name"], event["edge"]) for event in events], [("wave", "end")])

    def test_a_wrong_gesture_is_refused_with_a_suggestion(self):
        self.assertIn("shrug", self.mien("check", self.scene(FIGURE, {"gesture": "shurg"}), status=1).stderr)
        plain = self.save("plain.json", json.dumps({"mien": 1, "body": {"model": str(FIGURE)}}))
        self.assertIn("mien:brain@2", self.mien("check", self.scene(plain, {"gesture": "nod"}), status=1).stderr)

    def test_a_hand_that_carries_a_prop_is_left_alone_and_the_other_waves(self):
        self.save("carry.json", {"scene": {
            "actors": {"a": {"character": str(FIGURE)}}, "props": {"cup": {"at": [-0.25, 0.7, 0.1]}},
            "timeline": [{"at": 0, "carry": {"prop": "cup", "socket": "right_hand"}}, {"at": 1, "gesture": "wave"}]}})
        self.mien("run", "carry.json", "--for", 2, "--step", 0.1, "--trace", "trace.jsonl")
        actor = json.loads((self.folder / "trace.jsonl").read_text().splitlines()[-1])["actors"]["a"]
        self.assertGreater(place(actor, "hand.L")[1], place(actor, "upper_arm.L")[1])
        self.assertLess(place(actor, "hand.R")[1], place(actor, "forearm.R")[1])

    def test_four_legged_creatures_hang_their_heads_and_keep_their_feet(self):
        for name in ("pip", "dragon"):
            with self.subTest(name):
                character = PROJECT / f"scenes/characters/{name}.json"
                plain, sad = self.last(character), self.last(character, {"hold": {"sad": 1}})
                self.assertLess(place(sad, "head")[1], 0.95 * place(plain, "head")[1])
                for foot in ("front_foot.L", "hind_foot.R"):
                    self.assertLess(math.dist(place(sad, foot), place(plain, foot)), 0.005)

    def test_a_bent_knee_does_not_jump_aside_as_the_idle_straightens_it(self):
        model = self.corpus("vrm/Godette_vrm_v4.vrm")  # She is bow-legged at rest.
        knee = self.json("inspect", model)["humanoid"]["leftLowerLeg"]
        frames = self.trace(model, 2.2, {"signal": {"body.crouch": 0.3}})[20:]
        aside = [place(frame["actors"]["a"], knee)[0] for frame in frames]
        self.assertLess(max(abs(a - b) for a, b in zip(aside, aside[1:])), 0.004)

    def test_wings_lift_with_joy_and_droop_with_sorrow(self):
        dragon = PROJECT / "scenes/characters/dragon.json"
        tips = [place(self.last(dragon, {"hold": {name: 0.75}}), "finger_1_tip.L")[1] for name in ("happy", "sad")]
        self.assertGreater(tips[0], tips[1] + 0.1)

    def test_a_folded_wing_droops_beside_the_body_and_not_into_it(self):
        dragon = PROJECT / "scenes/characters/dragon.json"
        plain, sad = self.last(dragon), self.last(dragon, {"hold": {"sad": 0.75}})
        out, up, _ = place(sad, "finger_1_tip.L")
        self.assertGreater(out, 0.17)  # Its flank is at 0.14.
        self.assertLess(up, place(plain, "finger_1_tip.L")[1] - 0.2)

    def test_long_wings_and_a_long_snout_stay_above_the_ground(self):
        for feeling in ("sad", "afraid", "exhausted"):
            with self.subTest(feeling):
                actor = self.last(self.corpus("creatures/m2m_dragon.glb"), {"hold": {feeling: 1}})
                self.assertGreater(min(node["position"][1] for node in actor["nodes"]), -0.05)

    def test_our_cast_has_hearts_and_stars_in_its_eyes(self):
        for name in ("pip", "dragon", "bird"):
            character = PROJECT / f"scenes/characters/{name}.json"
            for feelings, shape in (({"loving": 1}, "hearts"), ({"happy": 0.8, "surprised": 0.8}, "shine")):
                with self.subTest(name=name, shape=shape):
                    actor = self.last(character, {"hold": feelings})
                    if name != "bird":
                        self.assertGreater(actor["morphs"][f"pupils_{shape}"], 0.7)
                        continue
                    shown, hidden = ("heart.L", "shine.L")[::1 if shape == "hearts" else -1]
                    self.assertGreater(math.dist(place(actor, shown), place(actor, hidden)), 0.007)

    def test_a_glad_tail_wags(self):
        for name in ("pip", "dragon"):
            with self.subTest(name):
                frames = [self.trace(PROJECT / f"scenes/characters/{name}.json", 0.8, {"signal": {"tail.wag": much}})
                          for much in (0, 1)]
                aside = [place(b["actors"]["a"], "tail_3")[0] - place(a["actors"]["a"], "tail_3")[0]
                         for a, b in zip(*frames)]
                self.assertGreater(min(max(aside), -min(aside)), 0.02)

    def test_the_dragon_does_not_smile_through_its_fall(self):
        for time in (10.5, 11.5, 13):
            morphs = self.json("run", PROJECT / "scenes/dragon/scene.json", "--for", time)["actors"]["dragon"]["morphs"]
            self.assertEqual(morphs.get("smile", 0), 0)
            self.assertGreater(morphs["frown"], 0.1)

    def test_a_bare_model_runs_with_both_feet_off_the_ground_at_times(self):
        def highest_low_foot(speed):
            frames = self.trace(FIGURE, 3, {"velocity": [0, 0, speed]})[45:]
            return max(min(place(frame["actors"]["a"], toe)[1] for toe in ("toe.L", "toe.R")) for frame in frames)
        self.assertGreater(highest_low_foot(2.4), highest_low_foot(0.8) + 0.03)

    def test_a_bare_model_turns_on_the_spot_in_steps(self):
        frames = [frame["actors"]["a"] for frame in
                  self.trace(FIGURE, 1, {"walk_to": {"at": [0, 0, 0], "yaw": 170}})][8:22]
        slides = [min(math.dist(place(a, toe), place(b, toe)) for toe in ("toe.L", "toe.R"))
                  for a, b in zip(frames, frames[1:])]
        self.assertLess(max(slides), 0.001)  # It pivots on the ball of a foot. Going round with the body is 0.02 m.

    def test_a_sheet_shows_whole_bodies_standing_and_walking(self):
        def sheet(file, how, status=0):
            return self.mien("render", file, "--sheet", "--body", how, "--size", "24x32", "--json",
                             "-o", self.folder / f"{how}.png", status=status)
        counts = [json.loads(sheet(FIGURE, how).stdout)["frames"] for how in ("standing", "walking", "both")]
        self.assertEqual(counts, [38, 38, 76])
        self.assertNotEqual(*((self.folder / f"{how}.png").read_bytes() for how in ("standing", "walking")))
        self.assertIn("standing, walking or both", sheet(FIGURE, "running", 2).stderr)
        self.assertIn("locomotion", sheet(PROJECT / "scenes/characters/bird.json", "walking", 1).stderr)
