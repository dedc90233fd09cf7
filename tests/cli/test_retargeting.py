"""Clips on rigs of other names, axes and proportions. Expected places are worked out from the rigs' measures."""
import json
import math

from rigs import STILL, Rig, RigTest, about, degrees_apart, minus, person, times, turned


def beast(leg, order="LR"):
    """Its knees and paws have the same names on every leg."""
    bones = {"body": (None, (0, leg + 0.3, 0)), "tail": ("body", (0, leg, -0.5)), "tip": ("tail", (0, 0.05, -0.9))}
    for side in order:
        for end, z in (("fore", 0.4), ("hind", -0.4)):
            x, name = 0.1 if side == "L" else -0.1, end + side
            bones |= {name: ("body", (x, leg, z)), "knee#" + name: (name, (x, leg / 2, z)),
                      "paw#" + name: ("knee#" + name, (x, 0, z))}
    return Rig(bones)


def stepper():
    """The left foot stays put while the hips pass 0.5 m over it on a straight leg, and the right is held up."""
    rig, swing = Rig(person()), {i / 30: math.asin((i / 30 - 0.5) * 0.5 / 0.8) for i in range(31)}
    rig.key("hips", "translation", {t: (0, 0.1 + 0.8 * math.cos(a), 0.8 * math.sin(a)) for t, a in swing.items()})
    rig.key("leftUpperLeg", "rotation", {t: about("x", math.degrees(a)) for t, a in swing.items()})
    rig.key("leftFoot", "rotation", {t: about("x", -math.degrees(a)) for t, a in swing.items()})
    return rig.key("rightLowerLeg", "rotation", about("x", 90))


class Pairing(RigTest):
    def test_hair_does_not_hide_an_a_pose(self):
        hair = {f"hair{i}": ("head", (i / 100, 1.7, -0.1)) for i in range(60)}
        source = Rig(person() | hair).key("leftUpperArm", "rotation", about("z", -90))
        for droop in (4, 15, 45):
            at = self.after(self.lend(source, Rig(person(droop) | hair)))["at"]
            self.assertNear(at["leftHand"], (0.2, 0.9, 0))

    def test_bones_of_one_name_are_told_apart_by_their_parents(self):
        source, target = beast(0.4, "RL").key("knee#foreL", "rotation", about("x", 90)), beast(0.4)
        nodes = self.after(self.lend(source, target))["nodes"]
        heights = [nodes[target.index["paw#" + leg]]["position"][1] for leg in ("foreL", "hindL", "foreR", "hindR")]
        self.assertNear(heights, (0.2, 0, 0, 0))

    def test_an_exact_name_wins_over_a_loose_one(self):
        bones = [("a.1", ("top", (1, 0, 0))), ("A_1", ("top", (2, 0, 0)))]
        source, target = (Rig({"top": (None, (0, 0, 0)), **dict(order)}) for order in (bones, bones[::-1]))
        at = self.after(self.lend(source.key("a.1", "translation", (1, 5, 0)), target))["at"]
        self.assertNear(at["a.1"] + at["A_1"], (1, 5, 0, 2, 0, 0))

    def test_a_tail_and_a_socket_turn_move_and_grow_on_other_axes(self):
        tail = {"tail": ("hips", (0, 0.9, -0.1)), "tuft": ("tail", (0, 0.9, -0.3))}
        source = Rig(person() | tail | {"grip": ("leftHand", (0.8, 1.4, 0))})
        source.key("tail", "rotation", about("y", 90)).key("tail", "scale", (1, 1, 2))
        source.key("grip", "translation", (0.3, 0, 0))
        target = Rig(person(90) | tail | {"grip": ("leftHand", (0.2, 0.8, 0))}, about("x", 90))
        at = self.after(self.lend(source, target))["at"]
        self.assertNear(at["tuft"] + at["grip"], (-0.4, 0.9, -0.1, 1, 1.4, 0))

    def test_a_creature_goes_as_far_as_its_legs_are_long(self):
        source = beast(0.4).key("body", "translation", {0: (0, 0.7, 0), 1: (0, 0.7, 1)})
        for leg in (0.2, 0.8):
            state = self.after(self.lend(source, beast(leg), root="body"), 1)
            self.assertNear((state["at"]["paw"][1], state["position"][2]), (0, leg / 0.4))

    def test_a_hand_below_a_wrist_is_the_hand(self):
        bones = {key.replace("Hand", "Wrist"): value for key, value in person().items()}
        bones |= {side + "Hand": (side + "Wrist", (x, 1.4, 0)) for side, x in (("left", 0.75), ("right", -0.75))}
        found = self.json("inspect", self.save("wrists.gltf", Rig(bones).key("head", "rotation", STILL).text()))
        self.assertEqual(found["humanoid"]["rightHand"], "rightHand")

    def test_capture_that_is_a_heap_at_rest_stands_in_its_clip(self):
        source = Rig(person()).key("hips", "rotation", about("y", 40))
        for bone in ("leftUpperLeg", "rightUpperLeg", "spine"):
            source.key(bone, "rotation", STILL).node(bone)["rotation"] = about("x", 90 if bone == "spine" else -100)
        state = self.after(self.lend(source, Rig(person(45), about("z", 90))))
        for bone, (_, place) in person().items():
            self.assertNear(state["at"][bone], turned(about("y", 40), place), 0.01)

    def test_a_root_is_found_without_its_prefix(self):
        rig = Rig(person()).key("hips", "translation", {0: (0, 0.9, 0), 2: (0, 0.9, 2)})
        rig.node("hips")["name"] = "mixamorig:Hips"
        played = self.json("play", self.save("a.gltf", rig.text()), "--clip", "take", "--for", 1, "--root", "Hips")
        self.assertNear(played["position"], (0, 0, 1))


class Contacts(RigTest):
    def test_a_planted_foot_stays_on_legs_of_another_build(self):
        bones = person(thigh=0.2, shin=0.2)
        bones["hips"] = (None, (0, 0.62, 0))  # Well above the thighs, so that the hips' ratio is not the legs'.
        for contacts, least, most in ((True, 0, 0.002), (False, 0.05, 1)):
            steps = self.steps(self.lend(stepper(), Rig(bones), root="hips", contacts=contacts), 1)[1:]
            slide = max(math.dist(state["at"]["leftFoot"], steps[0]["at"]["leftFoot"]) for state in steps)
            self.assertTrue(least <= slide < most, slide)

    def test_a_short_figures_lying_pose_is_on_the_floor(self):
        for height, want in ((0.1, 0.1), (0.6, 1.8)):  # On the floor, and on a bunk.
            source = Rig(person(thigh=0.1, shin=0.1, shoulders=0.15)).key("hips", "rotation", about("x", -90))
            source.key("hips", "translation", (0, height, 0))
            self.assertAlmostEqual(self.after(self.lend(source, Rig(person())))["at"]["chest"][1], want, delta=0.035)

    def test_hands_that_meet_meet_on_wider_shoulders(self):
        source, inward = Rig(person()), 90 + math.degrees(math.asin(0.2 / 0.5))
        source.key("leftUpperArm", "rotation", about("y", -inward)).key("rightUpperArm", "rotation", about("y", inward))
        for build in ({"shoulders": 0.35}, {"shoulders": 0.1, "arm": 0.35}):
            at = self.after(self.lend(source, Rig(person(**build))))["at"]
            self.assertNear(at["leftHand"], at["rightHand"], 0.005)
            self.assertGreater(at["leftHand"][2], 0.3)

    def test_root_yaw_is_steady_through_a_somersault_and_a_cartwheel(self):
        for over, wobble in ("xz", "zx"):
            turns = {i / 25: times(about("y", 90 * i / 25), about(wobble, 4 * math.sin(math.pi * i / 25)),
                                   about(over, 360 * i / 25)) for i in range(26)}
            self.save("a.gltf", Rig(person()).key("hips", "rotation", turns).text())
            steps = self.steps({"model": "a.gltf", "clips": {"take": {"root": "hips"}},
                                "layers": {"base": {"play": "take", "repeat": "none"}}}, 1, step="1/25")[-25:]
            for i, state in enumerate(steps, 1):
                self.assertAlmostEqual(state["yaw"], 90 * i / 25, delta=7)
                self.assertLess(degrees_apart(state["turn"]["hips"], turns[i / 25]), 0.2)


def avatar(bones=None):
    rig = Rig((bones or person()) | {"face": ("head", (0, 1.6, 0))}).mesh("face", ["smile", "shut"], "skin")
    binds = [[{"node": rig.index["face"], "index": i, "weight": 1}] for i in range(2)]
    blush = [{"material": 0, "type": "color", "targetValue": [1, 0, 0, 1]}]
    return rig.vrm(expressions={"preset": {
        "happy": {"morphTargetBinds": binds[0], "overrideBlink": "blend", "materialColorBinds": blush},
        "blink": {"morphTargetBinds": binds[1]}}})


def grimace(**weights):
    rig = Rig({name: (None, (0, 0, 0)) for name in weights})
    for name, weight in weights.items():
        rig.key(name, "translation", (weight, 0, 0))
    return rig.vrm("VRMC_vrm_animation", expressions={"preset": {name: {"node": rig.index[name]} for name in weights}})


class Vrm(RigTest):
    def test_a_vrma_straightens_nothing_and_scales_the_hips_by_their_height(self):
        source = Rig(person(), about("z", 30)).key("hips", "translation", (0.2, 0.45, 0.4)).vrm("VRMC_vrm_animation")
        bones = person(10, thigh=0.2, shin=0.15)
        at = self.after(self.lend(source, avatar(bones)))["at"]
        self.assertNear(at["hips"], (0.1, 0.225, 0.2))
        self.assertNear(minus(at["leftHand"], at["hips"]), minus(bones["leftHand"][1], bones["hips"][1]))

    def test_a_face_only_vrma_goes_through_overrides_and_material_binds(self):
        for edit in ({}, {"trim": [0.1, 0.9]}):
            state = self.after(self.lend(grimace(happy=0.25, blink=1), avatar(), **edit))
            self.assertNear((state["morphs"]["smile"], state["morphs"]["shut"]), (0.25, 0.75))
            self.assertNear(state["materials"][0]["color"], (1, 0.75, 0.75, 1))

    def test_constraints_follow_an_animator_in_any_order(self):
        rig = avatar(person() | {name: ("hips", (0, 1, 0)) for name in "abc"})
        for bone, source in ("ab", "bc", ("c", "head")):
            rig.node(bone)["extensions"] = {
                "VRMC_node_constraint": {"constraint": {"rotation": {"source": rig.index[source]}}}}
        self.save("a.gltf", rig.text())
        cue = {"at": 0, "actor": "a", "animator": {"name": "look", "target": [1000, 1.55, 1000]}}
        body = {"model": "a.gltf", "animators": {"look": {"kind": "look_at", "bones": ["head"]}}}
        self.assertLess(degrees_apart(self.after(body, 2, timeline=[cue])["turn"]["a"], about("y", 45)), 0.5)

    def test_an_old_look_at_curve_shapes_the_gaze(self):
        rig = Rig(person() | {"leftEye": ("head", (0.03, 1.6, 0.1))}).key("head", "rotation", STILL)
        squared = {"curve": [0, 0, 0, 0, 1, 1, 2, 0], "xRange": 60, "yRange": 40}
        rig.json["extensions"] = {"VRM": {
            "humanoid": {"humanBones": [{"bone": key, "node": node} for key, node in rig.index.items()]},
            "firstPerson": {"lookAtHorizontalOuter": squared}}}
        source = Rig({"gaze": (None, (0, 0, 0))}).key("gaze", "rotation", about("y", 30))
        turn = self.after(self.lend(source.vrm("VRMC_vrm_animation", lookAt={"node": 0}), rig))["turn"]
        self.assertAlmostEqual(degrees_apart(turn["leftEye"], turn["head"]), 40 * 0.5 ** 2, delta=0.1)


class Tools(RigTest):
    def test_check_and_inspect_say_how_a_clip_was_retargeted_and_what_it_lost(self):
        source = Rig(person() | {name: ("hips", (0, 0.9, -0.1)) for name in ("tail", "belt")})
        source.key("tail", "rotation", about("y", 9)).key("belt", "rotation", STILL).key("head", "scale", (2, 2, 2))
        self.save("a.json", {"body": self.lend(source, Rig(person(45, thigh=0.85, shin=0.85)))})
        for clips in (self.json("check", "a.json")["files"][0]["clips"], self.json("inspect", "a.json")["clips"]):
            told = clips[0]["retargeted"]
            self.assertEqual((told["method"], told["dropped"]), ("humanoid", ["rotation of tail", "scale of head"]))
            self.assertAlmostEqual(told["scale"], 2, places=4)
        for command in ("check", "inspect"):
            self.assertIn("dropped: rotation of tail", self.mien(command, "a.json").stdout)

    def test_init_gives_hair_springs_and_offers_a_ragdoll(self):
        bones = person() | {"J_Sec_Hair1_01": ("head", (0, 1.7, -0.1)), "Chair": ("hips", (0, 0.5, 0)),
                            "J_Sec_Hair2_01": ("J_Sec_Hair1_01", (0, 1.5, -0.1)), "Seat": ("Chair", (0, 0.4, 0))}
        self.mien("init", self.save("a.gltf", Rig(bones).key("head", "rotation", STILL).text()), "-o", "a.json")
        body = json.loads((self.folder / "a.json").read_text())["body"]
        self.assertEqual((body["springs"]["hair"]["roots"], body["ragdoll"]), (["J_Sec_Hair1_01"], "auto"))

    def test_feet_that_hang_from_the_root_are_legs_and_do_not_slide(self):
        self.mien("init", self.corpus("characters/RobotExpressive.glb"), "-o", "robot.json")
        walk = [{"at": 0, "actor": "a", "velocity": [0, 0, 2.5]}]
        steps = self.steps({}, 4, walk, "1/60", extends="robot.json")[120:]
        feet, shins = ([next(node["position"] for node in state["nodes"] if node["name"] == name) for state in steps]
                       for name in ("Foot.L", "LowerLeg.L_end"))
        slides = [math.dist(a[::2], b[::2]) * 60 for a, b in zip(feet, feet[1:]) if max(a[1], b[1]) < 0.06]
        self.assertLess(sum(slides) / len(slides), 0.25)
        self.assertLess(max(map(math.dist, feet, shins)), 0.1)
