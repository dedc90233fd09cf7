"""Calling the command, `mien check` and `mien run`."""
import json
import re

from command import CommandTest

TOY = {"feelings": {"joy": {"rest": 0.2, "half_life": 2}}, "stimuli": {"pat": {"joy": 0.4}}}


class Calling(CommandTest):
    def test_every_command_has_help_with_an_example(self):
        names = re.findall(r"^  (\w+) ", self.mien("--help").stdout, re.M)
        self.assertIn("convert", names)
        for name in names:
            self.assertIn(f"Example: mien {name}", self.mien(name, "--help").stdout)

    def test_a_wrong_call_gives_status_2_and_a_hint(self):
        for arguments, hint in [(["rnu"], '"run"'), (["run"], "SCENE"), (["run", "a", "--stpe", 1], "--step"),
                                (["run", "a", "--for"], "needs T"), (["run", "a", "--for", "0,5"], "decimal comma"),
                                (["run", "a", "--step", 0], "--step"), (["run", "a", "--for", "nan"], "--for"),
                                (["run", "a", "--seed", -1], "--seed"), (["run", "a", "b"], "too many")]:
            with self.subTest(arguments):
                self.assertIn(hint, self.mien(*arguments, status=2).stderr)


class Checking(CommandTest):
    def test_every_file_is_checked_though_one_fails(self):
        self.save("bad.json", '{"mien": 1,\n "brian": {}}')
        self.save("good.json", {"brain": TOY})
        done = self.mien("check", "bad.json", "gone.json", "good.json", "--json", status=1)
        self.assertEqual([file["ok"] for file in json.loads(done.stdout)["files"]], [False, False, True])
        self.assertIn('bad.json:2:2: error: unknown key "brian"; did you mean "brain"?', done.stderr)

    def test_a_scene_is_checked_with_its_cast_and_warns_once(self):
        never = {"when": {"joy": ["at_least", 0]}, "pool": "face"}
        self.save("toy.json", {"brain": {**TOY, "pools": {"face": {}}, "reactions": {"first": never, "second": never}}})
        self.save("scene.json", {"scene": {"actors": {"a": {"character": "toy.json"}}}})
        said = self.mien("check", "scene.json").stderr
        self.assertEqual(len(re.findall(r'toy.json:\d+:\d+: warning: .*"second"', said)), 1)

    def test_a_file_of_named_curves_is_checked_for_dips(self):
        self.save("a.functions", '{"health": ["spline", "clamp", [1, 20], [50, 500], [80, 1000], [100, 3000]]}')
        self.assertIn("a.functions:1:12: warning", self.mien("check", "a.functions").stderr)


class Running(CommandTest):
    def setUp(self):
        super().setUp()
        self.save("toy.json", {"brain": TOY})
        self.save("scene.json", {"scene": {"actors": {"a\x1b[2J": {"character": "toy.json"}},
                                           "timeline": [{"at": 0.5, "stimulus": "pat"}]}})

    def test_the_last_step_is_cut_short_and_each_is_traced(self):
        end = self.json("run", "scene.json", "--for", 2.5, "--step", 1, "--trace", "trace.jsonl")
        lines = [json.loads(line) for line in (self.folder / "trace.jsonl").read_text().splitlines()]
        self.assertEqual([line["time"] for line in lines], [1, 2, 2.5])
        self.assertEqual(lines[-1]["hash"], end["hash"])
        self.assertAlmostEqual(end["actors"]["a\x1b[2J"]["feelings"]["joy"], 0.4, 5)

    def test_a_name_cannot_command_the_terminal(self):
        self.assertIn("a?[2J", self.mien("run", "scene.json").stdout)

    def test_a_trace_that_cannot_be_written_is_an_error(self):
        self.assertIn("cannot write", self.mien("run", "scene.json", "--trace", "no/such/folder", status=1).stderr)
