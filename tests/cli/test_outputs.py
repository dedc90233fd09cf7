"""What the command does to the files that it writes, and to those that it reads."""
import os
import resource
import shutil
import signal
import subprocess
import time

from command import BUILD, PROJECT, CommandTest

MODEL = next((PROJECT / "scenes").rglob("pip.glb"))


class Outputs(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copy(MODEL, self.folder / "pip.glb")
        self.save("pip.json", {"body": {"model": "pip.glb"}})
        self.save("scene.json", {"scene": {"actors": {"pip": {"character": "pip.json"}}}})

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if not path.name.startswith(".mien")}

    def temporaries(self):
        return list(self.folder.glob(".mien*"))

    def trace(self, name, status=0):
        return self.mien("run", "scene.json", "--for", "0.02", "--trace", name, status=status)

    def test_no_file_that_was_read_is_written_under_any_name(self):
        (self.folder / "soft").symlink_to("pip.json")
        os.link(self.folder / "pip.glb", self.folder / "hard")
        before = self.files()
        for name in ("scene.json", "./pip.json", "pip.glb", "soft", "hard"):
            self.assertIn("it is an input", self.trace(name, status=1).stderr)
        self.assertEqual(self.files(), before)
        self.assertEqual(self.temporaries(), [])

    def test_nor_is_a_parent_by_any_command(self):
        for command, parent, option in (("bake", self.folder / "pip.json", "-o"),
                                        ("rope", PROJECT / "scenes/rope/pillars.json", "--plot")):
            self.save("parent.mien", parent.read_bytes())
            self.save("child.json", {"extends": "parent.mien"})
            before = self.files()
            self.assertIn("it is an input", self.mien(command, "child.json", option, "parent.mien", status=1).stderr)
            self.assertEqual(self.files(), before)

    def test_a_pipe_is_not_replaced(self):
        os.mkfifo(self.folder / "pipe")
        self.assertIn("a device or a pipe", self.trace("pipe", status=1).stderr)
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_an_output_keeps_its_mode_and_its_link(self):
        real = self.save("far/real", "earlier")
        real.chmod(0o640)
        for link, target in (("link", real), ("dangling", real.with_name("new"))):
            (self.folder / link).symlink_to(target.relative_to(self.folder))
            self.trace(link)
            self.assertTrue((self.folder / link).is_symlink())
            self.assertIn('"events"', target.read_text())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)

    def test_a_signal_leaves_the_earlier_file_and_no_other(self):
        jobs = {"out.jsonl": ["run", "scene.json", "--for", "1e6", "--trace"],
                "out.mp4": ["render", "scene.json", "--size", "64x64", "--for", "600", "-o"]}
        for (name, arguments), number in zip(jobs.items(), (signal.SIGINT, signal.SIGTERM)):
            self.save(name, "earlier")
            with subprocess.Popen([BUILD / "mien", *arguments, name], cwd=self.folder, stdout=subprocess.DEVNULL,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as job:
                while not self.temporaries() and job.poll() is None:
                    time.sleep(0.01)
                job.send_signal(number)
            self.assertEqual(job.returncode, -number)
            self.assertEqual((self.folder / name).read_text(), "earlier")
            self.assertEqual(self.temporaries(), [])

    def test_a_full_disk_fails_and_leaves_the_earlier_file(self):
        for name in ("out.png", "out.gif", "out.mp4"):
            self.save(name, "earlier")
            length = [] if name == "out.png" else ["--for", "0.2"]
            # Python ignores SIGXFSZ, and the command inherits that: a write past the limit just fails.
            done = subprocess.run([BUILD / "mien", "render", "scene.json", "--size", "64x64", *length, "-o", name],
                                  cwd=self.folder, capture_output=True, restore_signals=False, check=False,
                                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300)))
            self.assertEqual(done.returncode, 1, name)
            self.assertEqual((self.folder / name).read_text(), "earlier")
            self.assertEqual(self.temporaries(), [])

    def test_init_keeps_every_edit(self):
        for edit in ("first", "second", "third", "second"):
            self.save("pet.json", edit)
            self.mien("init", "pip.glb", "-o", "pet.json")
        kept = {name: text for name, text in self.files().items() if ".bak" in name}
        self.assertEqual(kept, {"pet.json.bak": b"first", "pet.json.bak2": b"second", "pet.json.bak3": b"third"})
