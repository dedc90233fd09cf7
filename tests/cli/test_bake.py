"""A baked file stands in for its sources in every command, and a damaged one says so."""
import shutil

from command import PROJECT, CommandTest

PIP = PROJECT / "scenes/characters/pip.json"
MODEL = PROJECT / "scenes/models/pip.glb"


class Bake(CommandTest):
    def bake(self, source, *options, name="out.mien"):
        self.mien("bake", source, "-o", name, *options)
        return self.folder / name

    def walk(self, character):
        """The hash and the place after a startled walk."""
        scene = self.save("walk.json", {"scene": {"actors": {"it": {"character": str(character)}}, "timeline": [
            {"at": 0.1, "actor": "it", "walk_to": {"at": [2, 0, 3]}},
            {"at": 0.5, "actor": "it", "stimulus": "startled"}]}})
        return self.json("run", scene, "--for", 2)["hash"]

    def assert_same_places(self, first, second, within):
        self.assertEqual(len(first["nodes"]), len(second["nodes"]))
        for one, other in zip(first["nodes"], second["nodes"]):
            for a, b in zip(one["position"], other["position"]):
                self.assertAlmostEqual(a, b, delta=within, msg=one["name"])

    def test_a_character_and_a_bare_model_run_to_the_same_bits(self):
        for source in PIP, MODEL, PROJECT / "scenes/characters/dragon.json":
            self.assertEqual(self.walk(self.bake(source)), self.walk(source), source)

    def test_corpus_models_run_to_the_same_bits(self):
        for name in "khronos/Fox.glb", "characters/KayKit_Knight.glb", next(self.corpus(".").rglob("Godette*.vrm")):
            self.assertEqual(self.walk(self.bake(self.corpus(name))), self.walk(self.corpus(name)), name)
            self.assertEqual(self.mien("check", "out.mien").stderr, "")

    def test_it_needs_none_of_its_sources_and_not_their_folder(self):
        shutil.copytree(PROJECT / "scenes", self.folder / "copy")
        baked = self.bake(self.folder / "copy/dance/glim.json").read_bytes()
        self.assertEqual(self.bake(PROJECT / "scenes/dance/glim.json").read_bytes(), baked)
        shutil.rmtree(self.folder / "copy")
        renamed = self.save("èlsewhere/glim.mien", baked)
        self.assertEqual(self.json("run", renamed, "--for", 2)["hash"],
                         self.json("run", PROJECT / "scenes/dance/glim.json", "--for", 2)["hash"])

    def test_every_command_takes_it(self):
        baked = self.bake(PIP)
        self.assertEqual(self.mien("check", baked).stderr, "")
        self.mien("inspect", baked)
        self.mien("play", baked, "--clip", "Walk", "--for", 1)
        self.mien("init", baked, "-o", "guessed.json")
        self.mien("check", "guessed.json")
        for command in ("react", "--set", "happy=0.8"), ("pose", "--clip", "Walk", "--time", 0.3):
            source = MODEL if command[0] == "pose" else PIP
            self.assertEqual(self.json(command[0], baked, *command[1:]), self.json(command[0], source, *command[1:]))
        for source, picture in (baked, "baked.png"), (PIP, "source.png"):
            self.mien("render", source, "--size", "64x64", "-o", picture)
        self.assertEqual((self.folder / "baked.png").read_bytes(), (self.folder / "source.png").read_bytes())

    def test_packed_clips_are_smaller_and_near(self):
        plain, packed = self.bake(MODEL), self.bake(MODEL, "--packed", name="packed.mien")
        self.assertLess(packed.stat().st_size, plain.stat().st_size - 100000)
        self.assert_same_places(*(self.json("pose", each, "--clip", "Run", "--time", 0.21) for each in (plain, packed)),
                                within=4e-4)

    def test_content_can_extend_it_and_borrow_its_clips(self):
        baked = self.bake(PIP)
        self.assertEqual(self.walk(self.save("child.json", {"extends": "out.mien"})), self.walk(PIP))
        played = []
        for lender in baked, MODEL:
            borrower = self.save("borrower.json", {"body": {"model": str(MODEL), "clips": {
                "Lent": {"file": str(lender), "clip": "Walk", "mirror": True}}}})
            played.append(self.json("pose", self.bake(borrower, name="b.mien"), "--clip", "Lent", "--time", 0.4))
        self.assert_same_places(*played, within=5e-4)
        edit = self.save("edit.json", {"extends": "b.mien", "body": {"clips": {"Lent": {"trim": [0, 0.2]}}}})
        self.assertIn("change it in the sources", self.mien("check", edit, status=1).stderr)

    def test_damage_is_named(self):
        sound = self.bake(PIP).read_bytes()
        for damaged, cause in ((sound[:-32], "cut short"), (sound[:40], "cut short"), (sound + bytes(32), "damaged"),
                               (sound[:9000] + bytes([sound[9000] ^ 1]) + sound[9001:], "checksum"),
                               (sound.replace(b"\r\n", b"\n"), "as text"),
                               (sound[:8] + b"\2" + sound[9:], "newer Mien")):
            self.assertIn(cause, self.mien("check", self.save("bad.mien", damaged), status=1).stderr)

    def test_what_cannot_be_baked_is_refused_and_nothing_is_written(self):
        baked = self.bake(PIP)
        for source, cause in (baked, "baked already"), (PROJECT / "scenes/home/scene.json", "a scene cannot"):
            self.assertIn(cause, self.mien("bake", source, "-o", "new.mien", status=1).stderr)
        self.mien("bake", PIP, "-o", "new.json", status=2)
        self.assertEqual([each.name for each in self.folder.iterdir()], ["out.mien"])
