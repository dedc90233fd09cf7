"""mien-bench takes its arguments, and clips keep their accuracy and size. No test here looks at a time."""
import json
import subprocess

from command import BUILD, PROJECT, CommandTest

PIP = PROJECT / "scenes/models/pip.glb"
HUMANOID = "characters/ual/AnimationLibrary_Godot_Standard.gltf"


class Bench(CommandTest):
    def bench(self, *arguments, status=0):
        done = subprocess.run([BUILD / "mien-bench", *map(str, arguments)], capture_output=True, encoding="utf-8",
                              errors="replace", timeout=600, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def figures(self, *arguments):
        return json.loads(self.bench(*arguments, "--json").stdout)

    def test_crowd_prints_its_cost_in_every_mode(self):
        for mode in ([], ["--seek"], ["--mixed", "--locals"], ["--kernel", "plain"]):
            found = self.figures("crowd", PIP, "--clips", "Walk,Run,Talk", "--branch", "neck", "--characters", 50,
                                 "--frames", 5, *mode)
            self.assertEqual(list(found), ["ns_per_character"])

    def test_whole_characters_fire_events_and_threads_keep_their_hash(self):
        found = self.figures("world", "--characters", 40, "--frames", 10, "--rounds", 2, "--hills", "--threads", 3)
        self.assertEqual(found["same_hash"], 1)
        self.assertGreater(found["events_per_character_second"], 2)
        self.bench("world", "--threads", 2, "--details", status=2)

    def test_a_wrong_call_and_wrong_input_are_told_apart(self):
        for arguments in (["crwod"], ["crowd", "--frmes", 3], ["crowd", "--frames"], ["crowd", "--characters", "0"]):
            self.bench(*arguments, status=2)
        self.assertIn('"Walk"', self.bench("crowd", PIP, "--clips", "Wakl,Run,Talk", status=1).stderr)
        self.assertIn('"neck"', self.bench("crowd", PIP, "--branch", "nekc", status=1).stderr)
        self.assertIn("three", self.bench("crowd", PIP, "--clips", "Walk,Run", status=1).stderr)
        self.assertIn("absent.glb", self.bench("load", self.folder / "absent.glb", status=1).stderr)

    def test_ragdolls_hold_together_and_stay_above_ground(self):
        found = self.figures("ragdoll", "--alone", "--ragdolls", 20)
        self.assertLess(found["mien_worst_gap_mm"], 20)
        self.assertLess(found["mien_worst_gap_mm_at_50"], 20)
        self.assertGreater(found["mien_resting"], 15)
        self.assertLess(found["mien_rest_gap_mm"], 0.5)
        self.assertEqual(found["mien_through_at_50"], 0)

    def test_our_own_clips_are_within_a_millimetre(self):
        found = self.figures("clips", *sorted((PROJECT / "scenes/models").glob("*.glb")))
        self.assertGreater(found["clips"], 10)
        self.assertLess(found["worst_error_mm_on_2m"], 1)
        self.assertLess(found["packed_worst_error_mm_on_2m"], 1)

    def test_every_corpus_clip_is_within_a_millimetre(self):
        files = list(self.corpus(".").rglob("*"))
        models = [each for each in files if each.suffix in (".glb", ".gltf", ".vrm", ".vrma")]
        found = self.figures("clips", *sorted(models))
        self.assertGreater(found["clips"], 150)
        self.assertLess(found["worst_error_mm_on_2m"], 1)
        self.assertLess(found["packed_worst_error_mm_on_2m"], 1)

    def test_the_humanoids_clips_fit_their_budget(self):
        found = self.figures("clips", self.corpus(HUMANOID))
        self.assertEqual(found["clips"], 46)
        self.assertLessEqual(found["bytes"], 700000)

    def test_packed_clips_fit_their_budget_at_a_quarter_of_a_millimetre(self):
        for model, budget in (HUMANOID, 185000), ("characters/KayKit_Knight.glb", 320000):
            found = self.figures("clips", self.corpus(model))
            self.assertLessEqual(found["packed_bytes"], budget)
            self.assertLessEqual(found["packed_worst_error_mm_3cm_out"], 0.25)

    def test_walkers_swap_without_touching_and_pass_a_door_by_short_routes(self):
        found = self.figures("paths", "--walkers", 20)
        self.assertLess(found["mien_circle_overlap_cm"], 2)
        self.assertLessEqual(found["mien_circle_seconds"], found.get("detour_circle_seconds", 37))
        self.assertGreaterEqual(found["mien_door_people_per_second"], 1.5)
        self.assertLess(found["mien_door_overlap_cm"], 2)
        self.assertLess(found["route_to_shortest_worst_ratio"], 1.05)
        self.bench("paths", "--only", "dor", status=2)
