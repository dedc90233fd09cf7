"""Building a character in the studio's real window, with no JSON typed.

With MIEN_PICTURES set to a folder, it leaves screenshots there, of the size in MIEN_PICTURE_SIZE or else 1280x720.
"""
import json
import os
import shutil
from pathlib import Path

from command import PROJECT, CommandTest
from window import Window

PIP = PROJECT / "scenes/characters/pip.json"
PICTURES = os.environ.get("MIEN_PICTURES")
SIZE = tuple(map(int, os.environ.get("MIEN_PICTURE_SIZE", "1280x720").split("x")))
LEFT = 0.01


class AuthoringTest(CommandTest):
    def open(self, path):
        self.window = Window(self, path, "--paused", size=SIZE, half=not PICTURES)
        self.window.click("toolbar/Edit")
        return self.window

    def picture(self, name, keep_pointer=False):
        self.assertEqual(self.window.frames(2)["errors"], [])
        if PICTURES:
            if not keep_pointer:
                self.window.send("mousemove", SIZE[0] - 1, SIZE[1] - 1)
            self.window.photograph(Path(PICTURES, f"studio-{name}.png"))

    def saved(self, name):
        self.assertEqual(self.window.frames(2)["errors"], [])
        self.window.send("key", "ctrl+s")
        self.window.until(lambda state: not state["unsaved"])
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def test_a_bare_fox_becomes_a_pet_that_eats_and_begs(self):
        shutil.copy(self.corpus("creatures/m2m_fox.glb"), self.folder / "fox.glb")
        shutil.copy(PROJECT / "scenes/models/bowl.glb", self.folder)
        window = self.open("fox.glb")
        window.click("edit/Make a character...")
        window.click("New file/Make it")
        window.move("Bones/        Head")
        self.picture("model", keep_pointer=True)

        window.click("edit/Life")
        window.click("edit/Make it a pet")
        window.pick("Interactions/New...", "eat")
        window.pick("body.interactions.eat/hold", "Bite")
        window.pick("body.interactions.eat/+", "distance")
        window.move("body.interactions.eat/distance")
        window.send("keydown", "ctrl")
        window.click("body.interactions.eat/distance")
        window.send("keyup", "ctrl")
        window.frames(3)
        window.send("type", "1.45\n")
        window.frames(4)

        window.click("edit/Face")
        window.pick("Reactions/New...", "begging")
        window.pick("brain.reactions.begging.when/+", "hungry")
        window.drag("brain.reactions.begging.when.hungry/bounds", -SIZE[0] // 25)
        window.click("Pose of face/jaw", 0.9)
        self.assertGreater(window.frames(2)["channels"]["face.jaw"], 0.8)
        window.click("section/Pose of face")
        window.click("Pose of ears/back", 0.7)
        self.picture("pose")

        window.click("edit/Places")
        window.click("edit/Make a scene...")
        window.click("New file/Make it")
        window.pick("Props/New...", "bowl")
        window.pick("scene.props.bowl/+", "model")
        window.enter("pick/search", "bowl.glb")
        window.pick("scene.props.bowl/+", "interaction")
        window.enter("pick/search", "eat")
        window.drag("gizmo/bowl at x", 40)
        self.picture("prop")
        self.assertEqual(list(self.folder.glob("fox*.json")), [])

        bowl, fox = self.saved("fox-scene.json")["scene"]["props"]["bowl"], self.saved("fox.json")
        self.assertGreater(bowl["at"][0], 1.05)
        self.assertEqual(bowl["at"][1:], [0, 2])
        self.assertEqual(fox["body"]["interactions"], {"eat": {"hold": "Bite", "distance": 1.45}})
        self.assertAlmostEqual(fox["brain"]["reactions"]["begging"]["when"]["hungry"][1], 0.32, delta=0.06)
        self.mien("check", "fox-scene.json")
        faces = [self.json("react", "fox.json", "--set", f"hungry={level}")["channels"] for level in (0, 1)]
        self.assertEqual(faces[0]["face.jaw"], 0)
        self.assertAlmostEqual(faces[1]["face.jaw"], 0.9, delta=0.03)
        self.assertAlmostEqual(faces[1]["ears.back"], 0.7, delta=0.03)
        meals = [event for event in self.json("run", "fox-scene.json")["events"]
                 if (event["kind"], event["name"], event["edge"]) == ("activity", "eat", "end")]
        self.assertGreater(meals[0]["at"], 10)  # Its hunger starts at 0.4, and takes that long to reach 0.45.

        window.click("transport/History")
        window.click("history/Check motion")
        window.click("history/filter")
        window.frames(2)
        window.send("type", "activity eat: hold\n")
        (row,) = [name for name in window.until(lambda state: any(
            name.startswith("log 0/") and "activity eat: hold" in name for name in state["controls"]))["controls"]
            if name.startswith("log 0/")]
        eating = window.click(row)
        self.assertEqual((eating["doing"], eating["step"]), ("eat", round(60 * float(row[6:].split()[0]))))
        self.assertGreater(eating["findings"], 0)
        self.picture("history")
        later = window.click("history/plot", 0.5)
        self.assertAlmostEqual(later["step"], 1800, delta=30)
        self.assertLess(later["feelings"]["hungry"], 0.2)

    def test_guesses_are_corrected_by_picking(self):
        window = self.open(shutil.copy(PROJECT / "scenes/models/pip.glb", self.folder))
        window.click("edit/Make a character...")
        window.click("New file/Make it")
        window.click("Correct/Humanoid map")
        window.pick("body.humanoid/neck", "chest")
        self.picture("humanoid")
        window.click("Correct/Idle, walk and run")
        window.pick("body.locomotion/idle", "Sway")
        window.click("Correct/Legs and neck")
        legs = self.saved("pip.json")["body"]["animators"]["feet"]["legs"]
        window.click("body.animators.feet.legs.0/x")
        window.pick("subject/Add a leg...", legs[0][-1])
        self.picture("legs")
        body = self.saved("pip.json")["body"]
        self.assertEqual((body["humanoid"], body["locomotion"]["idle"]), ({"neck": "chest"}, "Sway"))
        self.assertEqual(body["animators"]["feet"]["legs"], [*legs[1:], legs[0][-3:]])

    def test_edits_keep_the_text_and_are_never_lost_unasked(self):
        text = '\ufeff{ "mien": 1, // mine\r\n  "extends": "mien:brain@1",\r\n  "brain": { "reactions": {\r\n' \
               '    "odd": { "when": { "sad": ["at_least",  "50%" /* about */] } } } } }'
        path = self.save("pet.json", text.encode("utf-16-le"))
        window = self.open(path)
        window.click("edit/Face")
        window.click("Reactions/odd")
        bounds = "brain.reactions.odd.when.sad/bounds"
        self.assertTrue(window.drag(bounds, 20)["unsaved"])
        window.click("edit/Undo")
        self.assertFalse(window.frames(2)["unsaved"])
        window.click("edit/Redo")
        self.assertTrue(window.frames(2)["unsaved"])
        window.click(bounds, 0.252)
        window.send("key", "ctrl+q")
        window.click("Unsaved edits/Cancel")

        path.write_text('{"mien": 1}')
        window.click("edit/Save")
        window.click("Changed on disk/Cancel")
        self.assertEqual(path.read_text(), '{"mien": 1}')
        window.click("edit/Save")
        window.click("Changed on disk/Replace it with mine")
        self.assertEqual(path.read_bytes(), text.replace('"50%"', "0.25").encode("utf-16-le"))

    def test_a_morph_is_bound_by_picking_and_its_curve_is_dragged(self):
        window = self.open(self.save("pet.json", {"extends": str(PIP), "body": {"bindings": {"face.sneer": []}}}))
        window.click("edit/Face")
        window.click("section/Reactions")
        window.click("Channels/face.sneer")
        window.pick("subject/Bind a morph...", "tongue_out")
        window.pick("body.bindings.face.sneer.0/+", "curve")
        window.drag("body.bindings.face.sneer.0.curve/points", 0, -SIZE[1] // 30)
        shown = window.click("subject/try it", 0.75)
        self.picture("curve")
        (output,) = self.saved("pet.json")["body"]["bindings"]["face.sneer"]
        self.assertEqual(output["morph"], "tongue_out")
        self.assertAlmostEqual(output["curve"][4][0], 0.5, delta=0.02)
        self.assertAlmostEqual(output["curve"][4][1], 0.77, delta=0.06)
        self.assertAlmostEqual(shown["morphs"]["tongue_out"], output["curve"][4][1], delta=0.03)

    def test_ranges_and_events_are_added_dragged_and_deleted_and_follow_a_trim(self):
        window = self.open(self.save("pet.json", {"extends": str(PIP)}))
        window.click("edit/Clips")
        window.click("Clips/Couch")
        window.pick("clip/Add a range...", "hit")
        width = window.frames(2)["controls"]["range/hit"][2]
        window.drag("range/hit", width / 2, start=0.125)
        start, end = self.saved("pet.json")["body"]["clips"]["Couch"]["ranges"]["hit"]
        self.assertAlmostEqual(start, 2 * (end - start), delta=0.03)
        window.pick("clip/Add an event...", "bang")
        self.assertIn("bang", self.saved("pet.json")["body"]["clips"]["Couch"]["events"])
        window.click("clip/Delete")
        window.drag("clip/trim", width / 10, start=0.01)
        window.drag("gizmo/warp at y", 0, -30)
        self.picture("clip")
        clip = self.saved("pet.json")["body"]["clips"]["Couch"]
        self.assertEqual(clip["events"], {})
        self.assertAlmostEqual(clip["trim"][0], 0.11 * 4 * (end - start), delta=0.03)
        self.assertAlmostEqual(clip["ranges"]["hit"][0], start - clip["trim"][0], delta=0.002)
        self.assertGreater(clip["warp"]["at"][1], 0.02)

    def test_a_graph_is_built_on_its_canvas(self):
        window = self.open(self.save("pet.json", {"extends": str(PIP)}))
        window.click("edit/Graphs")
        window.pick("Parameters/New...", "hurry")
        window.pick("Graphs/New...", "moves")
        window.pick("subject/Add a state...", "go")
        window.pick("body.graphs.moves.states.go/+", "play")
        boxes = window.enter("pick/search", "Walk")["controls"]
        window.drag("state/start", *(boxes["state/go"][i] - boxes["state/start"][i] for i in (0, 1)))
        window.pick("body.graphs.moves.states.start.exits.0/+", "when")
        window.pick("body.graphs.moves.states.start.exits.0.when/+", "hurry")
        idle = window.pixels("state/start")
        window.click("subject/Play this graph")
        self.assertGreater(sum(old != new for old, new in zip(idle, window.pixels("state/start"))), len(idle) / 2)
        self.picture("graph")
        states = self.saved("pet.json")["body"]["graphs"]["moves"]["states"]
        self.assertEqual(states["go"], {"play": "Walk"})
        self.assertEqual(states["start"]["exits"], [{"to": "go", "after": 1, "when": {"hurry": ["at_least", 0.5]}}])

    def test_an_inherited_story_gains_a_state_and_an_exit(self):
        for name in ("dance", "models", "characters"):
            shutil.copytree(PROJECT / "scenes" / name, self.folder / name)
        scene = self.folder / "dance/clearing.json"
        window = self.open(scene)
        window.click("edit/Graphs")
        first = next(name for name in window.frames(2)["controls"] if name.startswith("Story/") and "..." not in name)
        window.pick("Story/New...", "encore")
        window.click(first)
        window.pick("subject/Add an exit...", "encore")
        window.click("state/lesson")
        self.picture("story")
        window.click("edit/Save")
        self.assertFalse(window.frames(2)["unsaved"])
        texts = [path.read_text(encoding="utf-8") for path in self.folder.glob("*/*.json")]
        self.assertEqual(sum('{"to": "encore"}' in text for text in texts), 1)
        self.mien("check", scene)

    def test_sockets_colliders_triggers_and_limits_have_handles(self):
        self.save("pet.json", {"extends": str(PIP), "body": {"ragdoll": "auto"}})
        window = self.open(self.save("den.json", {"scene": {"actors": {"pet": {"character": "pet.json"}}, "props": {
            "mat": {"at": [0.2, 0, 0], "trigger": {"size": [0.4, 0.4, 0.4]}}}}}))
        window.click("edit/Places")
        window.click("Props/mat")
        window.drag("gizmo/size y", 0, -30)
        window.pick("Sockets/New...", "hat")
        window.drag("gizmo/hat at y", 0, -30)
        window.pick("Colliders/New...", "skull")
        window.drag("gizmo/radius", -20, 20)
        window.click("Ragdoll bodies/The whole ragdoll")
        window.click("subject/List the fitted bodies")
        before = self.saved("pet.json")["body"]["ragdoll"]["bodies"]
        bone = list(before)[1]
        window.scroll_to(f"Ragdoll bodies/{bone}", LEFT)
        window.click(f"Ragdoll bodies/{bone}")
        window.drag("gizmo/z high", 25, 25)
        self.picture("limits")
        body, mat = self.saved("pet.json")["body"], self.saved("den.json")["scene"]["props"]["mat"]
        self.assertGreater(mat["trigger"]["size"][1], 0.45)
        self.assertGreater(body["sockets"]["hat"]["at"][1], 0.02)
        self.assertGreater(body["colliders"]["skull"]["radius"], 0.11)
        old, new = (bodies[bone]["joint"]["angular"] for bodies in (before, body["ragdoll"]["bodies"]))
        self.assertNotEqual(old["z"][1], new["z"][1])
        self.assertEqual(old["x"], new["x"])
