"""Names from files, and of files, stay text wherever the command passes them."""
import json
import re
import shutil

from command import PROJECT, CommandTest

FIXTURES = PROJECT / "tests/compat/v1"
STRANGE = "x\"\\\x1b[2J\x07\r\x9b31m%n%s$(touch made)"
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class StrangeNames(CommandTest):
    def setUp(self):
        super().setUp()
        for file in FIXTURES.iterdir():
            shutil.copy(file, self.folder)

    def rename(self, *names):
        for file in [*self.folder.glob("*.json"), *self.folder.glob("*.gltf")]:
            text = file.read_text()
            for name in names:
                text = text.replace(f'"{name}"', json.dumps(name + STRANGE))
            file.write_text(text)

    def test_no_command_prints_a_control_character_and_json_keeps_the_name(self):
        self.rename("Wave", "tail", "skin", "jawOpen", "tired", "wary", "sulk", "guide", "chair", "hum")
        for arguments in [("inspect", "figure.gltf"), ("pose", "figure.gltf"), ("run", "scene.json"),
                          ("react", "mind.json")]:
            with self.subTest(arguments):
                done = self.mien(*arguments)
                self.assertNotRegex(done.stdout + done.stderr, CONTROL)
                self.assertIn(json.dumps(STRANGE)[1:], json.dumps(self.json(*arguments)))

    def test_errors_and_drafts_are_text_too(self):
        self.rename("Wave", "tail")
        done = self.mien("pose", "figure.gltf", "--clip", "Wave", status=1)
        self.assertIn("Wave", done.stderr)
        self.assertNotRegex(done.stderr, CONTROL)
        done = self.mien("init", "figure.gltf", "-o", "draft.json")
        self.assertNotRegex(done.stdout + done.stderr, CONTROL)
        self.assertNotRegex(self.mien("check", "draft.json").stderr, CONTROL)

    def test_a_movie_is_written_under_a_name_that_ffmpeg_or_a_shell_would_read(self):
        name = "-i concat:é $(touch made); %03d.gif"
        self.mien("render", "figure.gltf", "--size", "32x32", "--for", 0.1, "-o", "./" + name)
        self.assertEqual((self.folder / name).read_bytes()[:4], b"GIF8")
        self.assertFalse((self.folder / "made").exists())

    def test_a_model_reads_no_file_outside_its_folder(self):
        model = (self.folder / "figure.gltf").read_text()
        outside = str(self.folder / "figure.bin")
        for uri in ["../figure.bin", "%2e%2e/figure.bin", "..%2Ffigure.bin", "..%5cfigure.bin", "a/../../figure.bin",
                    "%252e%252e/figure.bin", "..%00/figure.bin", outside, outside.replace("/", "%2f"),
                    "file://" + outside, "mien:brain@1"]:
            with self.subTest(uri):
                self.save("inner/model.gltf", model.replace('"figure.bin"', json.dumps(uri)))
                self.assertIn("buffer", self.mien("inspect", "inner/model.gltf", status=1).stderr)
        self.save("inner/a b/é.bin", (self.folder / "figure.bin").read_bytes())
        self.save("inner/model.gltf", model.replace("figure.bin", "a%20b/%C3%A9.bin"))
        self.mien("inspect", "inner/model.gltf")

    def test_a_link_does_not_lead_a_model_out_of_its_folder(self):
        model, data = (self.folder / "figure.gltf").read_text(), (self.folder / "figure.bin").read_bytes()
        self.save("inner/kept/figure.bin", data)
        self.save("inner-too/figure.bin", data)
        link = self.folder / "inner/link"
        for uri, target, status in [("link", "../figure.bin", 1), ("link/figure.bin", "..", 1),
                                    ("link", "../inner-too/figure.bin", 1), ("link/figure.bin", "kept", 0)]:
            with self.subTest(uri=uri, target=target):
                self.save("inner/model.gltf", model.replace("figure.bin", uri))
                link.unlink(missing_ok=True)
                link.symlink_to(target)
                done = self.mien("inspect", "inner/model.gltf", status=status)
                self.assertEqual("outside the model's folder" in done.stderr, status == 1)

    def test_a_model_loads_from_a_tree_of_links(self):
        (self.folder / "tree").mkdir()
        for name in ("figure.gltf", "figure.bin"):
            (self.folder / "tree" / name).symlink_to(self.folder / name)
        (self.folder / "here").symlink_to(".")
        for path in ("tree/figure.gltf", "here/figure.gltf"):
            self.assertEqual(self.json("pose", path), self.json("pose", "figure.gltf"))
