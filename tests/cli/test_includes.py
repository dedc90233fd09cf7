"""scripts/check-includes passes the project, and refuses each way of breaking its layout."""
import shutil
import subprocess

from command import PROJECT, CommandTest


class Includes(CommandTest):
    def faults(self, path=None, line=""):
        copy = self.folder / "project"
        shutil.rmtree(copy, ignore_errors=True)
        for folder in ("src", "scripts"):
            shutil.copytree(PROJECT / folder, copy / folder)
        if path:
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            before = (copy / path).read_text() if (copy / path).exists() else ""
            (copy / path).write_text(f"{line}\n{before}")
        done = subprocess.run([copy / "scripts/check-includes"], capture_output=True, text=True, check=False)
        self.assertEqual(bool(done.returncode), bool(done.stderr))
        return done.stderr

    def test_the_project_keeps_its_own_order(self):
        self.assertEqual(self.faults(), "")

    def test_each_breach_is_named(self):
        for path, line, message in [
            ("src/pose/new.c", '#include "core/world.h"', "pose may not include core"),
            ("src/core/new.c", "int which = MN_FEATURE_CAMERAS;", "core may not use the feature cameras"),
            ("src/features/brain/new.c", '#include "features/face/mixer.h"', "brain may not use the feature face"),
            ("src/features/brain/feature.c", "/* Uses: face. */", "in a circle"),
            ("src/features/unlisted/feature.c", "", "unlisted needs both a line here and a folder"),
            ("tools/cli/new.c", '#include "core/world.h"', "tools may not reach core/world.h"),
        ]:
            with self.subTest(path):
                self.assertIn(message, self.faults(path, line))
