"""Pip, exported from Blender as FBX and converted, behaves as the committed .glb does."""
import json
import math
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from test_addon import BLENDER, HERE, MIEN

PROJECT = HERE.parents[1]


@unittest.skipUnless(BLENDER, "Blender is not installed")
class Fbx(unittest.TestCase):
    def nap(self, folder: Path, model: Path) -> Any:
        character = {"mien": 1, "extends": str(PROJECT / "scenes/characters/pip.json"), "body": {"model": str(model)}}
        scene = {"actors": {"pip": {"character": "pip.json", "at": [0.3, 0, -0.7], "yaw": 160}},
                 "props": {"couch": {"at": [0, 0, -2], "interaction": "nap"}}, "timeline": [{"at": 0, "use": "couch"}]}
        (folder / "pip.json").write_text(json.dumps(character))
        (folder / "scene.json").write_text(json.dumps({"mien": 1, "scene": scene}))
        output = subprocess.check_output([MIEN, "run", folder / "scene.json", "--for", "7", "--json"])
        return json.loads(output)["actors"]["pip"]

    def test_pip_lands_on_the_couch_as_the_glb_does(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        environment = {**os.environ, "PATH": os.pathsep.join([os.path.dirname(BLENDER), os.environ["PATH"]])}
        subprocess.run([PROJECT / "art/build", "--fbx", folder / "pip.fbx"], env=environment, check=True,
                       capture_output=True)
        subprocess.run([MIEN, "convert", folder / "pip.fbx", "-o", folder / "pip.glb"], check=True, capture_output=True)
        subprocess.run([PROJECT / "scripts/validate-gltf", folder / "pip.glb"], check=True)

        converted, original = self.nap(folder, folder / "pip.glb"), self.nap(folder, PROJECT / "scenes/models/pip.glb")
        self.assertLess(math.dist(converted["position"], (0, 0.36, -1.9)), 1e-3)
        self.assertAlmostEqual(converted["yaw"], original["yaw"], delta=0.1)
        places = {node["name"]: node["position"] for node in converted["nodes"]}
        for name in ("hips", "head", "tail_3", "front_foot.L", "hind_foot.R"):
            want = next(node["position"] for node in original["nodes"] if node["name"] == name)
            self.assertLess(math.dist(places[name], want), 1e-3, name)
