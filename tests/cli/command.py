"""What the tests of the command share: a scratch folder, and running `mien` in it."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MIEN_BUILD", PROJECT / "build")).resolve()
CORPUS = Path(os.environ.get("MIEN_CORPUS", PROJECT.parent / "shared/corpus"))


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="mien tést "))
        self.addCleanup(subprocess.run, ["rm", "-rf", self.folder], check=True)

    def save(self, name, content):
        """Writes text or bytes as they are, and a dict as a content file."""
        if isinstance(content, dict):
            content = json.dumps({"mien": 1, **content}, indent=2)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def corpus(self, name):
        if not (CORPUS / name).exists():
            self.skipTest("the corpus is absent")
        return CORPUS / name

    def mien(self, *arguments, status=0):
        done = subprocess.run([BUILD / "mien", *map(str, arguments)], cwd=self.folder, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=600, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *arguments):
        return json.loads(self.mien(*arguments, "--json").stdout)
