"""glTF's extensions for compression, visibility and animation, and what the reader says it passes over."""
from rigs import Rig, RigTest, about


def pointer(text):
    return {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": text}}}


def box():
    rig = Rig({"box": (None, (0, 0, 0)), "lid": ("box", (0, 1, 0))}).mesh("lid", ["a", "b", "c"])
    rig.json["extensionsRequired"] = ["KHR_animation_pointer", "KHR_node_visibility"]
    return rig


class Extensions(RigTest):
    def play(self, rig, seconds):
        self.save("box.gltf", rig.text())
        return self.after({"model": "box.gltf", "layers": {"base": {"play": "take"}}}, seconds)

    def test_a_pointer_moves_turns_and_scales_a_node(self):
        rig = box().channel(pointer("/nodes/0/translation"), {0: (0, 0, 0), 2: (4, 0, 0)})
        rig.channel(pointer("/nodes/0/rotation"), {0: about("x", 0), 2: about("x", 180)})
        rig.channel(pointer("/nodes/0/scale"), {0: (1, 1, 1), 2: (5, 5, 5)})
        self.assertNear(self.play(rig, 1)["at"]["lid"], (2, 0, 3))
        self.assertEqual(self.warnings("box.gltf"), "")

    def test_single_weights_keep_their_own_keys_and_leave_the_others(self):
        rig = box().channel(pointer("/nodes/1/weights/0"), {0: (0,), 2: (1,)})
        rig.channel(pointer("/nodes/1/weights/2"), {0: (0.2,), 0.7: (0.9,), 1.5: (0,)}, "STEP")
        rig.node("lid")["weights"] = [0, 0.3, 0]
        for time, want in ((0.6, (0.3, 0.3, 0.2)), (1, (0.5, 0.3, 0.9))):
            self.assertNear([self.play(rig, time)["morphs"][name] for name in "abc"], want)

    def test_what_is_passed_over_is_named(self):
        for text in ("/materials/0/emissiveFactor", "/nodes/1/weights/3", "/nodes/2/scale",
                     "/nodes/1/extensions/KHR_node_visibility/visible"):
            rig = box().channel(pointer(text), {0: (0,), 1: (1,)})
            self.assertIn(text, self.warnings(self.save("box.gltf", rig.text())))
        rig = box().channel({"node": 0, "path": "scale"}, {-2: (1, 1, 1), -1: (2, 2, 2), 1: (1, 1, 1)}, "BEZIER")
        rig.json["extensionsUsed"] = ["KHR_physics_rigid_bodies", "KHR_lights_punctual"]
        said = self.warnings(self.save("box.gltf", rig.text()))
        for words in ("KHR_physics_rigid_bodies", "BEZIER", "before time 0"):
            self.assertIn(words, said)
        self.assertNotIn("lights", said)

    def test_a_hidden_node_hides_all_below_it(self):
        for visible in (True, False):
            rig = box()
            rig.node("box")["extensions"] = {"KHR_node_visibility": {"visible": visible}}
            rig.node("lid")["extensions"] = {"KHR_node_visibility": {"visible": True}}
            self.assertEqual("(mesh)" in self.mien("inspect", self.save("box.gltf", rig.text())).stdout, visible)

    def test_the_two_meshopt_extensions_give_one_model(self):
        old = self.corpus("faces/VALID_AIAN_F_1_Casual.glb")
        new = self.save("new.glb", old.read_bytes().replace(b"EXT_meshopt", b"KHR_meshopt"))
        self.assertEqual(self.json("inspect", new), self.json("inspect", old))

    def test_the_tools_decode_draco(self):
        packed = self.json("inspect", self.corpus("khronos/draco/RiggedSimple.gltf"))
        self.assertEqual((packed["triangles"], packed["vertices"]), (188, 160))  # As its accessors say.
        self.assertNear(packed["size"], (2, 9.15, 2), 0.05)
