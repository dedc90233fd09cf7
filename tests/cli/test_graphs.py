"""What the command says of state machines and blend spaces."""
from command import PROJECT, CommandTest

PIP = str(PROJECT / "scenes/models/pip.glb")


class Graphs(CommandTest):
    def scene(self):
        states = {"rest": {"play": "Idle", "exits": [{"to": "go", "when": {"pace": ["at_least", 1]}}]},
                  "go": {"play": "Walk", "exits": [{"to": "rest", "when": {"pace": ["at_most", 0]}}]}}
        self.save("a.json", {"body": {"model": PIP, "parameters": {"pace": {}}, "graphs": {"moves": {"states": states}},
                                      "layers": {"base": {"play": "moves"}}}})
        return self.save("scene.json", {"scene": {"duration": 2, "actors": {"a": {"character": "a.json"}},
                                                  "timeline": [{"at": 0.5, "parameter": {"pace": 2}}]}})

    def test_a_run_reports_states_and_parameters(self):
        report = self.json("run", self.scene(), "--step", 10)
        self.assertEqual([(e["name"], e["at"]) for e in report["events"] if e["kind"] == "state"],
                         [("rest", 0), ("go", 0.5)])
        self.assertEqual(report["actors"]["a"]["parameters"], {"pace": 2})
        self.assertEqual(report["actors"]["a"]["graphs"]["moves"]["state"], "go")

    def test_why_explains_a_state_that_it_is_not_in(self):
        reason = "moves has been in go for 1.5 s, after rest. To rest: pace is 2, not at most 0"
        self.assertEqual(self.json("run", self.scene(), "--why", "rest")["why"], {"a": reason})
        self.assertIn(reason, self.mien("run", self.scene()).stdout)
        self.assertIn('"rset"', self.mien("run", self.scene(), "--why", "rset", status=1).stderr)

    def test_check_warns_of_a_clip_that_a_longer_one_slows(self):
        for seconds, warned in ((0.1, True), (0.4, False)):
            path = self.save("a.json", {"body": {"model": PIP, "clips": {
                "short": {"clip": "Idle", "trim": [0, seconds]}, "long": {"clip": "Idle", "trim": [0, 0.8]}},
                "blends": {"mix": {"clips": {"long": 0, "short": 1}}}}})
            warnings = self.json("check", path)["files"][0]["warnings"]
            self.assertEqual(any("under half its speed" in each["message"] for each in warnings), warned)
