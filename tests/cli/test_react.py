"""`mien react`, and what `mien check` says of brains and bindings."""
import unittest

from command import CommandTest


def reaction(priority=0, **when):
    return {"pool": "face", "priority": priority, "when": when}


def brain(**reactions):
    feelings = {feeling: {} for each in reactions.values() for feeling in each["when"]}
    return {"feelings": feelings, "pools": {"face": {"tag": "face"}}, "reactions": reactions}


class React(CommandTest):
    def test_it_gives_reactions_every_channel_values_and_sprites(self):
        file = self.save("a.json", {
            "brain": brain(glad=reaction(joy=["at_least", 0.5])),
            "mixers": {"face": {"channels": {"smile": {}, "eyes": {"rest": 1}}, "poses": {"glad": {"smile": 1}},
                                "blink": {"closed": {"eyes": 0}, "every": 0.02, "seconds": 0.01}}},
            "body": {"bindings": {"face.smile": [{"value": "glow", "to": [1, 2]}, {"sprite": "mouth", "frame": 3}]}}})
        self.assertEqual(self.json("react", file, "--set", "joy=75%"), {
            "feelings": {"joy": 0.75}, "reactions": {"glad": 0.5}, "channels": {"face.smile": 0.5, "face.eyes": 1},
            "morphs": {}, "values": {"glow": [0.5, 1]}, "sprites": {"mouth": 3}, "materials": []})

    def test_why_gives_a_verdict_for_each_reaction_and_limited_channel(self):
        why = self.json("react", "mien:brain@1", "--set", "exhausted=1", "--set", "happy=0.5", "--why")["why"]
        self.assertEqual([why[name]["verdict"] for name in ("asleep", "happy", "sad")], ["shown", "excluded", "failed"])
        self.assertRegex(self.mien("react", "mien:brain@1", "--set", "sad=1", "--set", "hurt=1", "--why").stdout,
                         r"face\.squint +poses give .*rule squint_left")

    def test_wrong_settings_are_named(self):
        self.assertIn('did you mean "happy"', self.mien("react", "mien:brain@1", "--set", "hapy=1", status=1).stderr)
        self.assertIn("decimal comma", self.mien("react", "mien:brain@1", "--set", "happy=0,5", status=2).stderr)
        self.assertIn("0 to 1", self.mien("react", "mien:brain@1", "--set", "happy=50", status=2).stderr)


class Check(CommandTest):
    def warnings(self, **content):
        return self.mien("check", self.save("a.json", content)).stderr

    def test_it_finds_reactions_that_can_never_show(self):
        said = self.warnings(brain=brain(glad=reaction(1, joy=["at_least", 0]), beam=reaction(joy=["at_least", 0.5]),
                                         dead=reaction(joy=["linear", "clamp", [0, 0], [1, -1]])))
        self.assertRegex(said, r'a\.json:\d+:\d+: warning: reaction "beam" can never show: "glad" outranks it')
        self.assertIn('"dead" can never show: no feelings pass', said)
        self.assertEqual(said.count("never show"), 2)

    def test_it_finds_a_narrow_way_past_many_rivals(self):
        rivals = {f"{side}{n}": reaction(1, **{f"f{n}": condition}) for n in range(30)
                  for side, condition in (("low", ["step", "clamp", [0, 1], [0.3, 0]]), ("high", ["at_least", 0.31]))}
        content = brain(rare=reaction(joy=["at_least", 0.9]), **rivals)
        self.assertEqual(self.warnings(brain=content), "")
        content["reactions"]["wall"] = reaction(1, joy=["at_least", 0.5])
        self.assertIn('"rare" can never show', self.warnings(brain=content))

    def test_it_sweeps_thousands_of_reactions(self):
        many = {f"r{n}": reaction(**{f"f{n}": ["at_least", 0.1]}) for n in range(3000)}
        said = self.warnings(brain=brain(**many, twin=reaction(f7=["at_least", 0.1])))
        self.assertEqual(said.count("warning"), 1)
        self.assertIn('"twin" can never show: "r7"', said)

    def test_it_lists_the_users_unbound_signals_and_not_the_standard_ones(self):
        said = self.warnings(extends="mien:brain@1",
                             brain={"reactions": {"purr": {"when": {"happy": ["at_least", 0]}}}},
                             mixers={"face": {"channels": {"whiskers": {}, "nose": {}}}},
                             body={"bindings": {"face.nose": [{"value": "twitch"}]}})
        self.assertEqual(said.count("warning"), 2)
        self.assertIn('"purr" is unbound', said)
        self.assertIn('"face.whiskers" is unbound', said)

    def test_a_misspelt_tag_gets_a_suggestion(self):
        said = self.warnings(extends="mien:brain@1", brain={"reactions": {"purr": {"tag": "fase"}}})
        self.assertIn('the tag "fase" names no mixer; did you mean "face"?', said)

    def test_standard_content_is_clean(self):
        names = [f"mien:{name}@1" for name in ("brain", "face", "arkit", "arkit-tracking", "vrm")]
        self.assertEqual(self.mien("check", *names).stderr, "")


if __name__ == "__main__":
    unittest.main()
