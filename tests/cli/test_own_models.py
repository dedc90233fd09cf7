"""The models and characters in scenes/, as the runtime sees them."""
import math

from command import PROJECT, CommandTest

MODELS = PROJECT / "scenes/models"


class OwnModels(CommandTest):
    def places(self, model, clip, time):
        nodes = self.json("pose", MODELS / model, "--clip", clip, "--time", time)["nodes"]
        return {node["name"]: node["position"] for node in nodes if not node["name"].startswith("hh_")}

    def clips(self, model):
        return {clip["name"]: clip for clip in self.json("inspect", MODELS / model)["clips"]}

    def foot_in_world(self, model, clip, foot, time):
        travel = self.json("play", MODELS / model, "--clip", clip, "--for", time)["position"]
        return [root + offset for root, offset in zip(travel, self.places(model, clip, time)[foot])]

    def test_a_front_foot_stays_put_through_its_contact_range(self):
        for model, clip in (("pip.glb", "Walk"), ("pip.glb", "Run"), ("dragon.glb", "Walk")):
            contacts = {each["name"]: each for each in self.clips(model)[clip]["ranges"]}
            for name, foot in (("left", "front_foot.L"), ("right", "front_foot.R")):
                with self.subTest(model=model, clip=clip, foot=foot):
                    start, end = contacts[name]["start"], contacts[name]["end"]
                    landed = self.foot_in_world(model, clip, foot, start)
                    for time in (start + (end - start) * 0.45, end):
                        self.assertLess(math.dist(landed, self.foot_in_world(model, clip, foot, time)), 0.003)

    def test_loops_end_in_the_pose_that_they_start_in(self):
        for model in ("pip.glb", "dragon.glb", "bird.glb", "robot.glb"):
            for name, clip in self.clips(model).items():
                if name == "GetUp":
                    continue
                whole = {"start": 0, "end": clip["duration"]}
                loop = next((each for each in clip["ranges"] if each["name"] == "loop"), whole)
                with self.subTest(model=model, clip=name):
                    first, last = self.places(model, name, loop["start"]), self.places(model, name, loop["end"])
                    self.assertLess(max(math.dist(first[bone], last[bone]) for bone in first), 0.001)

    def test_one_brain_makes_all_three_bodies_sad(self):
        def actors(time):
            return self.json("run", PROJECT / "scenes/faces/scene.json", "--for", time)["actors"]

        def corner_of_beak(bird):
            places = {node["name"]: node["position"] for node in bird["nodes"]}
            return (places["gape.L"][1] + places["gape.R"][1]) / 2 - places["beak_upper"][1]

        happy, sad = actors(2.9), actors(4.9)
        for name in ("pip", "bird", "robot", "turned"):
            self.assertAlmostEqual(sad[name]["reactions"]["sad"], (0.8 - 0.05) / 0.95, delta=0.01)
        self.assertGreater(happy["pip"]["morphs"]["smile"], 0.7)
        self.assertGreater(sad["pip"]["morphs"]["frown"], 0.7)
        self.assertGreater(corner_of_beak(happy["bird"]), 0.01)
        self.assertLess(corner_of_beak(sad["bird"]), -0.01)
        robot = self.json("react", PROJECT / "scenes/characters/robot.json", "--set", "sad=0.8")
        self.assertEqual(robot["sprites"]["face"], 5)  # The atlas's sixth column.
