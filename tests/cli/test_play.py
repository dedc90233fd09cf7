"""mien play, on Pip. The couch's seat is 0.36 m up, and 0.9 m from where the Couch clip sets out."""
from command import PROJECT, CommandTest

PIP = PROJECT / "scenes/models/pip.glb"


class Play(CommandTest):
    def near(self, got, want):
        for a, b in zip(got, want, strict=True):
            self.assertAlmostEqual(a, b, delta=1e-3)

    def test_a_warp_lands_on_the_seat_at_any_step(self):
        for step in ("1/144", "0.3", "100"):
            end = self.json("play", PIP, "--clip", "Couch", "--for", 20, "--step", step, "--from", "0.2,0,1.3,200",
                            "--warp-to", "0,0,0,0")
            self.near([*end["position"], end["yaw"], *end["warp_error"]], [0, 0.36, 0.1, 0, 0, 0])
            self.assertFalse(end["finished"])
            self.assertEqual([(e["name"], e["edge"]) for e in end["events"]],
                             [("warp", "start"), ("warp", "end"), ("loop", "start")])

    def test_a_bare_model_warps_further_than_a_character_allows(self):
        call = ("--clip", "Couch", "--for", 20, "--from", "2,0,1,0", "--warp-to", "0,0,0,0")
        self.near(self.json("play", PIP, *call)["position"], [0, 0.36, 0.1])
        self.assertIn("warp_limit", self.mien("play", PROJECT / "scenes/characters/pip.json", *call, status=1).stderr)

    def test_a_release_finishes_the_lap(self):
        end = self.json("play", PIP, "--clip", "Couch", "--for", 20, "--release-at", 9)
        held = {e["edge"]: e["at"] for e in end["events"] if e["name"] == "loop"}
        self.near([held["end"] - held["start"]], [6])
        self.assertTrue(end["finished"])

    def test_a_character_brings_its_markup(self):
        clips = {"Glide": {"clip": "Idle", "speed": 2, "events": {"whoosh": 0.5}}}
        file = self.save("a.json", {"extends": str(PROJECT / "scenes/characters/pip.json"), "body": {"clips": clips}})
        end = self.json("play", file, "--clip", "Glide", "--for", 4, "--loop")
        self.near(end["position"], [0, 0, 8])
        self.near([e["at"] for e in end["events"]], [0.5, 0.5, 3.5, 3.5])

    def test_a_clip_may_be_numbered(self):
        index = [clip["name"] for clip in self.json("inspect", PIP)["clips"]].index("Walk")
        named, numbered = (self.json("play", PIP, "--clip", c, "--for", 1, "--loop") for c in ("Walk", f"#{index}"))
        self.assertEqual(named, numbered)

    def test_mistakes_are_explained(self):
        self.assertIn('did you mean "Walk"', self.mien("play", PIP, "--clip", "Wlak", "--for", 1, status=1).stderr)
        self.assertIn("warp_limit", self.mien("play", PIP, "--clip", "Couch", "--for", 1, "--warp-to", "9,0,0,0",
                                              status=1).stderr)
        self.assertIn("no warp range", self.mien("play", PIP, "--clip", "Walk", "--for", 1, "--warp-to", "0,0,0,0",
                                                 status=1).stderr)
        self.mien("play", PIP, "--clip", "Walk", status=2)
        self.mien("play", PIP, "--clip", "Walk", "--for", 1, "--loop", "--ping-pong", status=2)
