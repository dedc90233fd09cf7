"""mien.exe under Wine, beside the Linux build. `.ci/run windows` runs this, through scripts/with-wine."""
import os
import shutil
import signal
import subprocess
import time

from command import PROJECT, CommandTest

COMMAND = ["wine64", PROJECT / "build-windows/mien.exe"]
ODD = "søren 猫 🐈"  # No code page but UTF-8 has all of it.


class Windows(CommandTest):
    def setUp(self):
        super().setUp()
        self.save(f"{ODD}/модель.glb", (PROJECT / "scenes/models/pip.glb").read_bytes())
        self.save(f"{ODD}/pip.json", {"body": {"model": "модель.glb"}})
        self.save("scène.json", {"scene": {"actors": {"pip": {"character": f"{ODD}/pip.json"}}}})

    def windows(self, *arguments, status=0):
        done = subprocess.run([*COMMAND, *arguments], cwd=self.folder, capture_output=True, timeout=600, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def trace(self, name, status=0):
        return self.windows("run", "scène.json", "--for", "0.02", "--trace", name, status=status).stderr.decode()

    def test_every_command_prints_and_writes_the_bytes_that_it_does_on_linux(self):
        shutil.copytree(PROJECT / "tests/compat/v1", self.folder / ODD, dirs_exist_ok=True)
        model, pet = f"{ODD}/модель.glb", str(PROJECT / "scenes/characters/pip.json")
        calls = [["init", model, "--json", "-o", "é.json"], ["check", f"{ODD}/scene.json"],
                 ["check", "scène.json", "--motion"], ["inspect", model], ["pose", model, "--clip", "Walk"],
                 ["react", pet, "--set", "happy=0.75"], ["play", model, "--clip", "Walk", "--for", "1"],
                 ["run", f"{ODD}/scene.json", "--for", "1", "--threads", "2", "--trace", "é.jsonl"],
                 ["curve", '["monotone", "clamp", [1, 20], [50, 500]]', "--at", "30", "--plot", "é.png"],
                 ["rope", str(PROJECT / "scenes/rope/pillars.json"), "--plot", "é.png"],
                 ["bake", f"{ODD}/pip.json", "-o", "é.mien"], ["schema", "-o", "é.json"]]
        for arguments in calls:
            with self.subTest(arguments[0]):
                before = self.files()
                printed, written = self.mien(*arguments).stdout.encode(), self.files()
                for path in written.keys() - before.keys():
                    path.unlink()
                self.assertEqual(self.windows(*arguments).stdout, printed)
                self.assertTrue(self.files() == written)
                for path in written.keys() - before.keys():
                    path.unlink()
        listed = {line.split()[0] for line in self.mien("--help").stdout.splitlines() if line.startswith("  ")}
        self.assertEqual(listed - {call[0] for call in calls}, {"render", "convert"})

    def test_what_is_left_out_says_so(self):
        for command, reason in (("render", b"OpenGL"), ("convert", b"assimp")):
            said = self.windows(command, "scène.json", "-o", "out", status=1).stderr
            self.assertIn(b"not in the Windows build, which has no " + reason, said)

    def test_an_error_names_its_file_in_utf_8(self):
        self.save(f"{ODD}/bad.json", "{\n  ]")
        self.assertIn(f"{ODD}\\bad.json:2:3: error".encode(), self.windows("run", f"{ODD}\\bad.json", status=1).stderr)

    def test_backslashes_and_drives_leave_no_trace_in_what_is_written(self):
        (self.folder / "out").mkdir()
        drive = "Z:" + str(self.folder).replace("/", "\\")
        self.windows("init", f"{drive}\\{ODD}\\модель.glb", "-o", "out\\pet.json")
        self.assertIn(f'"../{ODD}/модель.glb"', (self.folder / "out/pet.json").read_text())
        self.windows("bake", f"{drive}\\out\\pet.json", "-o", f"{drive}\\out\\windows.mien")
        self.mien("bake", "out/pet.json", "-o", "out/linux.mien")
        out = self.folder / "out"
        self.assertTrue((out / "windows.mien").read_bytes() == (out / "linux.mien").read_bytes())

    def test_no_file_that_was_read_is_written_under_any_name(self):
        os.link(self.folder / ODD / "модель.glb", self.folder / "hard")
        before = self.files()
        for name in ("scène.json", "SCÈNE.JSON", f".\\{ODD}\\pip.json", "hard"):
            self.assertIn("it is an input", self.trace(name, status=1))
        self.assertEqual(self.files(), before)

    def test_a_folder_a_device_and_a_read_only_file_are_spared(self):
        self.save("locked", "earlier").chmod(0o444)
        before = self.files()
        for name, cause in ((ODD, "directory"), ("NUL", "device"), ("locked", "denied"), ("none\\out", "not found")):
            self.assertIn(cause, self.trace(name, status=1))
        self.assertEqual(self.files(), before)

    def test_an_output_is_replaced_whole(self):
        out = self.save(f"{ODD}/é", "earlier" * 100000)
        before = self.files()
        self.trace(f"{ODD}\\é")
        self.assertNotIn("earlier", out.read_text())
        self.assertEqual(self.files().keys(), before.keys())

    def test_ctrl_c_leaves_the_earlier_file_and_no_other(self):
        self.save("é.jsonl", "earlier")
        before = self.files()
        with subprocess.Popen([*COMMAND, "run", "scène.json", "--for", "1e6", "--trace", "é.jsonl"], cwd=self.folder,
                              stdout=subprocess.DEVNULL,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as job:
            while not any(path.stat().st_size for path in self.folder.glob(".mien*")) and job.poll() is None:
                time.sleep(0.01)
            job.send_signal(signal.SIGINT)
        self.assertEqual(job.returncode, 0xC000013A & 0xFF)  # STATUS_CONTROL_C_EXIT
        self.assertEqual(self.files(), before)

    def test_init_keeps_every_edit(self):
        for edit in ("first", "second"):
            self.save("é.json", edit)
            self.windows("init", f"{ODD}/модель.glb", "-o", "é.json")
        kept = {path.name: text for path, text in self.files().items() if ".bak" in path.name}
        self.assertEqual(kept, {"é.json.bak": b"first", "é.json.bak2": b"second"})
