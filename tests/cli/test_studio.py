"""The studio's window, worked by a synthetic mouse and keyboard."""
import json
import os
import subprocess

from command import BUILD, PROJECT, CommandTest
from window import Window

PIP = PROJECT / "scenes/characters/pip.json"


class StudioTest(CommandTest):
    def test_a_slider_changes_the_face(self):
        window = Window(self, PIP, "--paused")
        window.click("framing/Face")
        calm, before = window.state(), window.pixels("viewport/picture")
        self.assertEqual(window.pixels("viewport/picture"), before)
        sad = window.click("Feelings/sad", 0.8)
        self.assertAlmostEqual(sad["feelings"]["sad"], 0.8, delta=0.02)
        self.assertEqual(calm["morphs"]["frown"], 0)
        self.assertGreater(sad["morphs"]["frown"], 0.3)
        changed = sum(old != new for old, new in zip(before, window.pixels("viewport/picture")))
        self.assertGreater(changed, len(before) / 20)

    def test_a_trigger_button_takes_a_graph_to_another_state(self):
        pressed = {"to": "go", "when": {"press": ["at_least", 1]}}
        window = Window(self, self.save("pet.json", {"extends": str(PIP), "body": {
            "parameters": {"press": {"trigger": 0.5}, "pace": {}}, "layers": {"base": {"play": "moves"}},
            "graphs": {"moves": {"states": {"rest": {"play": "Idle", "exits": [pressed]}, "go": {"play": "Walk"}}}}}}),
            "--paused")
        window.send("key", "F2")
        window.click("Parameters/press")
        idle = window.pixels("moves/go")
        window.play_until(lambda state: state["step"] > 20)
        changed = sum(old != new for old, new in zip(idle, window.pixels("moves/go")))
        self.assertGreater(changed, len(idle) / 2)

    def test_an_edit_reloads_and_a_broken_one_is_survived(self):
        def write(morph):
            self.save("draft", {"extends": str(PIP), "body": {"bindings": {"angry": [{"morph": morph}]}}})
            return (self.folder / "draft").replace(self.folder / "pet.json")

        window = Window(self, write("blush"), "--paused")
        window.click("Feelings/angry", 0.5)
        before = window.play_until(lambda state: state["step"] > 10)
        self.assertGreater(before["morphs"]["blush"], 0.2)
        self.assertEqual(before["morphs"]["tongue_out"], 0)

        write("tongue_out")
        after = window.until(lambda state: state["reloads"] == 1)
        self.assertGreater(after["morphs"]["tongue_out"], 0.2)
        self.assertEqual((after["step"], after["feelings"]), (before["step"], before["feelings"]))

        path = write("tounge_out")
        line = 1 + path.read_text().split("tounge_out")[0].count("\n")
        (error,) = window.until(lambda state: state["errors"])["errors"]
        self.assertEqual((error["file"], error["line"]), (str(path.resolve()), line))
        later = window.play_until(lambda state: state["step"] > after["step"] + 10)
        self.assertGreater(later["morphs"]["tongue_out"], 0.2)

        write("blush")
        self.assertEqual(window.until(lambda state: state["reloads"] == 2)["errors"], [])

    def test_rewinding_and_playing_again_gives_the_hashes_that_mien_run_does(self):
        window = Window(self, PROJECT / "scenes/home/scene.json", "--paused")
        window.click("transport/timeline", 0.01)
        window.click("Stimuli/petted")
        window.click("tools/Drop")
        edited = window.click("viewport/picture", 0.5, 0.55)
        self.assertTrue(edited["limp"])
        first = window.play_until(lambda state: state["step"] > edited["step"] + 20)

        rewound = window.click("transport/timeline", 0.003)
        self.assertLess(rewound["step"], edited["step"])
        self.assertFalse(rewound["limp"])
        window.seen.clear()
        last = window.play_until(lambda state: state["step"] > first["step"])
        self.assertTrue(last["limp"])
        window.click("toolbar/Save as scene...")
        window.click("Save as scene/Save")

        self.assertEqual(self.json("run", "session-1.json", "--trace", "trace")["hash"], last["hash"])
        hashes = [json.loads(line)["hash"] for line in (self.folder / "trace").read_text().splitlines()]
        for step, seen in {(first["step"], first["hash"]), *window.seen}:
            self.assertEqual(seen, hashes[step - 1], f"at step {step}")

    def test_the_pet_tool_pets(self):
        scene = {"actors": {"pip": {"character": str(PIP)}}, "picture": {"target": [0, 0.3, 0], "distance": 3}}
        window = Window(self, self.save("pet.json", {"scene": scene}), "--paused")
        window.click("tools/Pet")
        self.assertAlmostEqual(window.click("viewport/picture", 0.5, 0.5)["feelings"]["happy"], 0.35, delta=0.02)

    def test_the_keypad_takes_a_code(self):
        window = Window(self)
        window.click("welcome/keypad")
        window.click("transport/2x")
        window.send("keydown", "w")
        window.until(lambda state: state["position"][2] < 0.3)
        window.send("keyup", "w", "key", "e")
        window.until(lambda state: state.get("panel") == "")
        window.send("type", "1357")
        window.until(lambda state: state["panel"] == "1357")
        window.send("key", "Return")
        window.until(lambda state: state["panel"] == "WRONG")

        # The camera glides in, and the buttons with it.
        window.until(lambda state: "keypad/2" in state["controls"]
                     and state["controls"]["keypad/2"] == window.frames(2)["controls"].get("keypad/2"))
        self.assertEqual([window.click(f"keypad/{digit}")["panel"] for digit in "2468"], ["2", "24", "246", "2468"])
        self.assertNotIn("panel", window.click("keypad/OK"))
        window.send("keydown", "w")
        window.until(lambda state: state["position"][2] < -0.3)

        window.send("keyup", "w")
        window.set_paused(True)
        window.click("toolbar/Save as scene...")
        last = window.click("Save as scene/Save")
        self.assertEqual(self.json("run", "session-1.json")["hash"], last["hash"])

    def test_the_mouse_overdubs_a_take_while_sounds_play(self):
        sound = self.folder / "sound.raw"
        window = Window(self, PROJECT / "scenes/dance/clearing.json", SDL_AUDIODRIVER="disk",
                        SDL_DISKAUDIOFILE=str(sound))

        def record(button, across, down):
            window.click(f"Take/{button}")
            window.move("viewport/picture", across, down)
            began = window.button(True)["step"]
            window.until(lambda state: state["step"] > began + 30)
            ended = window.button(False)["step"]
            window.until(lambda state: state["step"] > ended)

        record("Record", 0.5, 0.15)
        window.click("Take/left_hand")
        window.click("Take/right_hand")
        record("Overdub", 0.1, 0.5)
        window.click("Story/meet")
        window.until(lambda state: any(sound.read_bytes()))
        window.click("Take/Save...")
        window.click("Save the take/Save")

        posed = self.json("pose", "take-1.glb", "--clip", "take", "--time", 0.45)["nodes"]
        head, left, right = ({node["name"]: node["position"] for node in posed}[part]
                             for part in ("head", "left_hand", "right_hand"))
        self.assertGreater(right[1], head[1] + 0.1)
        self.assertGreater(left[0], head[0] + 0.5)
        self.assertLess(left[1], head[1])

    def test_a_wrong_call_or_no_display_says_so(self):
        bare = {key: value for key, value in os.environ.items()
                if key not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")}
        for arguments, status, words in [(["--size", "10x10"], 2, "--size needs"), (["--frob"], 2, "usage:"),
                                         ([PIP], 1, "cannot open a window")]:
            done = subprocess.run([BUILD / "mien-studio", *arguments], env=bare, capture_output=True, text=True,
                                  timeout=60, check=False)
            self.assertEqual(done.returncode, status)
            self.assertIn(words, done.stderr)
