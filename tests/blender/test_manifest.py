"""The manifest by which Blender 4.2 and later install the add-on, against the rules of its schema 1.0.0."""
import ast
import re
import tomllib
import unittest
from pathlib import Path

ADD_ON = Path(__file__).resolve().parents[2] / "tools/blender/mien_helpers"
MANIFEST = tomllib.loads((ADD_ON / "blender_manifest.toml").read_text())


class Manifest(unittest.TestCase):
    def test_it_has_the_required_fields_in_their_forms(self):
        self.assertEqual([MANIFEST[key] for key in ("schema_version", "id", "type", "blender_version_min")],
                         ["1.0.0", ADD_ON.name, "add-on", "4.2.0"])
        self.assertTrue(MANIFEST["maintainer"] and MANIFEST["license"][0].startswith("SPDX:"))
        for line in (MANIFEST["tagline"], *MANIFEST["permissions"].values()):
            self.assertRegex(line, r"^.{0,63}\w$")

    def test_it_says_what_bl_info_says_to_older_blenders(self):
        info = ast.literal_eval(re.search(r"bl_info = (\{.*?\})", (ADD_ON / "__init__.py").read_text(), re.S)[1])
        self.assertEqual((info["name"], info["description"], ".".join(map(str, info["version"]))),
                         (MANIFEST["name"], MANIFEST["tagline"], MANIFEST["version"]))
