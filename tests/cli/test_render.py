"""`mien render`, judged by the pixels of what it writes."""
import base64
import json
import os
import struct
import subprocess
import zlib
from unittest import mock

from command import PROJECT, CommandTest

PIP = PROJECT / "scenes/models/pip.glb"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
FRONT = {"yaw": 0, "pitch": 0, "target": [0, 2, 0], "distance": 2, "fov": 90, "background": [0, 0, 0], "grid": 0}


def png(*colours):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    row = bytes([0, *(channel for colour in colours for channel in colour)])
    header = struct.pack(">2I5B", len(colours), 1, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(row)) + chunk(b"IEND", b"")


def data_uri(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def card(material):
    """An unlit square from (-0.5, 1.5) to (0.5, 2.5), skinned to the joint "head". The last of its 60 morph targets,
    "rise", lifts it by 1; its clip "Slide" takes the joint 1 along +X in a second."""
    arrays = [("VEC3", "f", [-.5, 1.5, 0, .5, 1.5, 0, .5, 2.5, 0, -.5, 2.5, 0]), ("SCALAR", "H", [0, 1, 2, 0, 2, 3]),
              ("VEC2", "f", [.25, .5] * 4), ("VEC4", "H", [0] * 16), ("VEC4", "f", [1, 0, 0, 0] * 4),
              ("VEC3", "f", [0, -1, 0] * 4), ("VEC3", "f", [0, 1, 0] * 4), ("SCALAR", "f", [0, 1]),
              ("VEC3", "f", [0, 0, 0, 1, 0, 0])]
    data, views, accessors = b"", [], []
    for kind, code, values in arrays:
        packed = struct.pack(f"<{len(values)}{code}", *values)
        accessors.append({"bufferView": len(views), "type": kind, "componentType": {"f": 5126, "H": 5123}[code],
                          "count": len(values) // (1 if kind == "SCALAR" else int(kind[-1]))})
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
        data += packed
    primitive = {"attributes": {"POSITION": 0, "TEXCOORD_0": 2, "JOINTS_0": 3, "WEIGHTS_0": 4}, "indices": 1,
                 "material": 0, "targets": [{"POSITION": 5}] * 59 + [{"POSITION": 6}]}
    return json.dumps({
        "asset": {"version": "2.0"}, "nodes": [{"name": "head"}, {"name": "card", "mesh": 0, "skin": 0}],
        "skins": [{"joints": [0]}], "accessors": accessors, "bufferViews": views,
        "meshes": [{"primitives": [primitive], "extras": {"targetNames": [f"m{i}" for i in range(59)] + ["rise"]}}],
        "materials": [{"name": "paint", "extensions": {"KHR_materials_unlit": {}}, **material}],
        "images": [{"uri": data_uri("image/png", png(GREEN, BLUE))}], "textures": [{"source": 0}],
        "animations": [{"name": "Slide", "samplers": [{"input": 7, "output": 8}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        "buffers": [{"byteLength": len(data), "uri": data_uri("application/octet-stream", data)}]})


def coloured(*factor, **more):
    return {"pbrMetallicRoughness": {"baseColorFactor": factor}, **more}


class Render(CommandTest):
    def decode(self, name):
        return subprocess.run(["ffmpeg", "-v", "error", "-i", f"file:{self.folder / name}", "-f", "rawvideo",
                               "-pix_fmt", "rgb24", "-"], capture_output=True, check=True).stdout

    def draw(self, source, *options, size="80x80"):
        """The picture's rows of (red, green, blue)."""
        width = self.json("render", source, "-o", "out.png", "--size", size, *options)["width"]
        pixels = list(struct.iter_unpack("3B", self.decode("out.png")))
        return [pixels[i:i + width] for i in range(0, len(pixels), width)]

    def stage(self, material=coloured(1, 0, 0, 1), body=None, picture=FRONT, actors=None, **scene):
        """With FRONT, a metre is 20 pixels of 80, and the card covers 30 to 50."""
        self.save("card.gltf", card(material))
        brain = {"feelings": {"glad": {}}, "reactions": {"up": {"when": {"glad": ["at_least", 0]}}}}
        self.save("card.json", {"brain": brain, "body": {"model": "card.gltf", **(body or {})}})
        cast = {name: {"character": "card.json", **place} for name, place in (actors or {"a": {}}).items()}
        return self.save("scene.json", {"scene": {"actors": cast, "picture": picture, **scene}})

    def box(self, rows, colour):
        """Left, top, right and bottom of the pixels of exactly that colour."""
        xs, ys = zip(*((x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == colour))
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    def test_skins_and_morphs_move_each_instance_by_its_own_state(self):
        scene = self.stage(body={"bindings": {"up": [{"morph": "rise"}]}},
                           actors={"a": {}, "b": {"at": [-1, 0, 0]}},
                           timeline=[{"actor": "b", "set": {"glad": 1}, "settle": True}])
        rows = self.draw(scene, "--clip", "Slide", "--at", 0.5)
        self.assertEqual(self.box([row[:35] for row in rows], RED), (10, 10, 30, 30))
        self.assertEqual(self.box([row[35:] for row in rows], RED), (5, 30, 25, 50))

    def test_props_are_drawn_where_they_are_now_and_scenery_where_it_stands(self):
        scene = self.stage(actors={"a": {"at": [0, 0, 9]}}, props={"p": {"model": "card.gltf"}},
                           scenery={"s": {"model": "card.gltf", "at": [0, 1, 0]}},
                           timeline=[{"at": 1, "move_prop": {"prop": "p", "at": [1, 0, 0]}}])
        self.assertEqual(self.box(self.draw(scene), RED), (30, 10, 50, 50))
        self.assertEqual(self.box(self.draw(scene, "--at", 2), RED), (30, 10, 70, 50))

    def test_alpha_masks_and_blends(self):
        for material, red in ((coloured(1, 0, 0, 0.4), 255), (coloured(1, 0, 0, 0.4, alphaMode="MASK"), 0),
                              (coloured(1, 0, 0, 0.4, alphaMode="BLEND"), 102)):
            self.assertAlmostEqual(self.draw(self.stage(material))[35][40][0], red, delta=1)

    def test_a_sprite_shifts_its_texture_and_a_value_makes_it_glow(self):
        body = {"sprites": {"face": {"material": "paint", "grid": [2, 1]}},
                "values": {"glow": {"material": "paint", "property": "emission"}},
                "bindings": {"up": [{"sprite": "face", "frame": 1}, {"value": "glow", "to": [1, 0, 0]}]}}
        scene = self.stage({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}, body,
                           timeline=[{"at": 1, "set": {"glad": 1}}])
        self.assertEqual(self.draw(scene)[40][40], GREEN)
        self.assertEqual(self.draw(scene, "--at", 4)[40][40], (255, 0, 255))

    def test_a_model_of_any_size_fills_four_fifths_of_the_picture(self):
        for scale in (0.001, 1000):
            scene = self.stage(picture={"yaw": 0, "pitch": 0}, actors={"a": {"scale": scale}})
            self.assertEqual(self.box(self.draw(scene), RED), (8, 8, 72, 72))

    def test_edges_are_smoothed_and_half_size_keeps_the_layout(self):
        scene = self.stage(actors={"a": {"at": [0.025, 0, 0]}})
        self.assertAlmostEqual(self.draw(scene)[35][30][0], 128, delta=2)
        self.assertEqual(self.box(self.draw(self.stage(), "--half"), RED), (31, 31, 49, 49))

    def test_an_actor_shades_the_ground_under_it(self):
        def ground(x):
            scene = {"actors": {"pip": {"character": str(PIP), "at": [x, 0, 0]}},
                     "picture": {"yaw": 0, "pitch": 89, "target": [0, 0, 0], "distance": 2, "grid": 0}}
            rows = self.draw(self.save("pip.json", {"scene": scene}))
            return min(sum(pixel) for row in rows for pixel in row if max(pixel) - min(pixel) < 12)
        self.assertLess(ground(0), ground(50) - 40)

    def test_an_actors_cameras_can_be_looked_through(self):
        cameras = {"wide": {"kind": "two_eye", "bone": "head", "at": [0, 2, 2], "yaw": 135}}
        scene = self.stage(body={"cameras": cameras})
        self.assertEqual(self.box(self.draw(scene, "--camera", "a.wide", size="160x80"), RED), (30, 30, 50, 50))
        self.assertIn('"narrow"', self.mien("render", scene, "-o", "x.png", "--camera", "narrow", status=1).stderr)

    def test_the_halves_of_two_eyes_are_lit_alike(self):
        cameras = {"wide": {"kind": "two_eye", "bone": "head", "at": [0, 2, 2]}}
        scene = self.stage(body={"cameras": cameras}, ground={"slope": 40}, picture={"grid": 0})
        row = self.draw(scene, "--camera", "wide", size="160x80")[60]
        self.assertAlmostEqual(sum(row[79]), sum(row[80]), delta=3)

    def test_a_clip_takes_over_from_a_director(self):
        self.stage()
        character = json.loads((self.folder / "card.json").read_text())
        self.save("card.json", {**character, "director": {
            "actions": {"hop": {"move": "jump"}}, "story": {"only": {"do": ["hop"], "end": True}}}})
        self.assertEqual(self.box(self.draw("scene.json", "--clip", "Slide", "--at", 0.5), RED), (40, 30, 60, 50))

    def test_debug_draws_over_the_picture(self):
        scene = self.stage(body={"springs": {"s": {"roots": ["head"], "tip": 0.1}},
                                 "colliders": {"ball": {"bone": "head", "at": [0, 2, 0], "radius": 0.25}}})
        self.assertEqual(set(self.draw(scene)[38][31:49]), {RED})
        self.assertNotEqual(set(self.draw(scene, "--debug")[38][31:49]), {RED})

    def test_a_model_with_no_mesh_shows_its_bones(self):
        nodes = [{"children": [1]}, {"translation": [0, 1, 0]}]
        rows = self.draw(self.save("bones.gltf", json.dumps({"asset": {"version": "2.0"}, "nodes": nodes})))
        self.assertTrue(all(min(map(sum, row[38:42])) < 500 for row in rows[12:68]))

    def test_a_strip_runs_from_the_first_moment_to_the_last(self):
        rows = self.draw(self.stage(), "--clip", "Slide", "--strip", 3, "--for", 0.5)
        self.assertEqual([self.box([row[x:x + 80] for row in rows], RED)[0] for x in (0, 80, 160)], [30, 35, 40])

    def test_a_sheet_has_a_cell_for_each_expression(self):
        self.save("card.gltf", card(coloured(1, 0, 0, 1)))
        reactions = {name: {"when": {name: ["at_least", 0]}} for name in ("glad", "sad")}
        character = self.save("card.json", {
            "brain": {"feelings": {"glad": {}, "sad": {}}, "reactions": reactions},
            "body": {"model": "card.gltf", "bindings": {"glad": [{"bone": "head", "translation": [0, 1, 0]}]}}})
        rows = self.draw(character, "--sheet")
        glad, sad = (self.box([row[x:x + 80] for row in rows], RED) for x in (0, 80))
        self.assertAlmostEqual(sad[1] - glad[1], 36, delta=1)

    def test_movies_have_every_frame_under_any_name(self):
        for name in ("-a b;$(touch hacked)%d.gif", "concat:x.mp4"):
            self.mien("render", self.stage(), "-o", name, "--clip", "Slide", "--fps", 10, "--size", "40x30")
            self.assertEqual(len(self.decode(name)), 10 * 40 * 30 * 3)
            os.remove(self.folder / name)
        self.assertEqual(sorted(os.listdir(self.folder)), ["card.gltf", "card.json", "scene.json"])

    def test_a_failed_movie_leaves_the_old_file(self):
        scene, old = self.stage(), self.save("out.gif", "old")
        for encoder in (None, "#!/bin/sh\nexit 1\n"):
            if encoder:
                self.save("bin/ffmpeg", encoder).chmod(0o755)
            with mock.patch.dict(os.environ, PATH=str(self.folder / "bin")):
                self.assertIn("ffmpeg", self.mien("render", scene, "-o", old, "--for", 0.2, status=1).stderr)
            self.assertEqual(old.read_text(), "old")
        self.assertEqual(len(os.listdir(self.folder)), 5)

    def test_wrong_calls_and_names_are_explained(self):
        scene = self.stage()
        for options in ((), ("-o", "a.jpg"), ("-o", "a.png", "--size", "0x9"), ("-o", "a.gif", "--strip", 2)):
            self.mien("render", scene, *options, status=2)
        self.assertIn('"Slide"', self.mien("render", scene, "-o", "a.png", "--clip", "Slid", status=1).stderr)
        self.assertIn('"b"', self.mien("render", scene, "-o", "a.png", "--follow", "b", status=1).stderr)
