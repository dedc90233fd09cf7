"""What the command says of a character that lives by itself."""
from command import PROJECT, CommandTest

BODY = {"model": str(PROJECT / "scenes/models/pip.glb"), "locomotion": {"idle": "Idle", "walk": "Walk"},
        "interactions": {"eat": {"hold": "Idle"}}}
EAT = {"when": {"hungry": ["at_least", 0.4]}, "use": "eat", "for": 4, "gives": {"hungry": -0.8}}


class Life(CommandTest):
    def pet(self, **activities):
        return self.save("pet.json", {"brain": {"feelings": {"hungry": {"start": 0.7, "rate": 0.001}}}, "body": BODY,
                                      "life": {"activities": activities}})

    def scene(self, **keys):
        return self.save("scene.json", {"scene": {"actors": {"a": {"character": "pet.json"}}, **keys}})

    def test_why_gives_each_candidate_with_its_score_and_what_beat_it(self):
        self.pet(eat=EAT, roam={"wander": 2, "priority": -1}, greet={"near": "friend"})
        scene = self.scene(props={"bowl": {"interaction": "eat", "at": [0, 0, 10]}})
        report = self.json("run", scene, "--for", 0.2, "--why")
        why = report["why"]["a"]
        self.assertEqual(report["actors"]["a"]["doing"], "eat")
        self.assertEqual([why[name]["verdict"] for name in why], ["doing", "beaten", "no_target"])
        self.assertAlmostEqual(why["eat"]["score"], 0.5 / 2, delta=0.002)
        self.assertEqual((why["eat"]["target"], why["roam"]["beaten_by"]), ("bowl", "eat"))
        self.assertIn("beaten by eat, whose priority is 0 to its -1", self.mien("run", "--why", scene).stdout)
        self.assertIn('nothing tagged "friend"', self.mien("run", scene, "--why", "greet").stdout)

    def test_check_warns_of_a_need_that_nothing_relieves(self):
        self.assertEqual(self.mien("check", self.pet(eat=EAT)).stderr, "")
        for gives in ({}, {"hungry": 0.5}, {"hungry": -0.003}):
            self.assertIn('nothing relieves the need "hungry"',
                          self.mien("check", self.pet(eat={**EAT, "gives": gives})).stderr)

    def test_a_prop_of_the_scene_can_relieve_a_need(self):
        self.pet(eat={**EAT, "gives": {}})
        scene = self.scene(props={"bowl": {"interaction": "eat", "gives": {"hungry": -0.2}}})
        self.assertEqual(self.mien("check", scene).stderr, "")

    def test_check_warns_of_an_activity_that_can_never_win(self):
        sulk = {"when": {"hungry": ["at_least", 0.3]}, "priority": 1}
        for rival in ({"wander": 2}, sulk):
            self.assertIn('"eat" can never win', self.mien("check", self.pet(eat=EAT, rival=rival)).stderr)
        for rival in ({"wander": 2, "priority": -1}, {**sulk, "cooldown": 30},
                      {**sulk, "when": {"hungry": ["at_least", 0.9]}}):
            self.assertEqual(self.mien("check", self.pet(eat=EAT, rival=rival)).stderr, "")
        self.assertIn('no interaction "eats"; did you mean "eat"?',
                      self.mien("check", self.pet(eat={**EAT, "use": "eats"})).stderr)

    def test_a_sound_is_an_event(self):
        self.pet(bark={"for": 9, "do": [{"sound": {"name": "woof", "volume": 0.5}}]})
        sounds = [e for e in self.json("run", self.scene())["events"] if e["kind"] == "sound"]
        self.assertEqual([(e["name"], e["value"]) for e in sounds], [("woof", 0.5)])

    def test_the_standard_minds_check_clean_and_live_at_any_thread_count(self):
        for mind in ("pet", "person"):
            self.save(f"{mind}.json", {"extends": f"mien:{mind}@1", "body": BODY})
        cast = {mind: {"character": f"{mind}.json", "at": [x, 0, 0], "crowd": {"count": 6, "spacing": 1.5}}
                for mind, x in (("pet", -3), ("person", 3))}
        scene = self.save("scene.json", {"scene": {"actors": cast, "props": {"bowl": {"interaction": "eat"}}}})
        self.assertEqual(self.mien("check", scene, "mien:pet@1", "mien:person@1").stderr, "")
        one, three = (self.json("run", scene, "--for", 60, "--step", 0.2, "--threads", n) for n in (1, 3))
        self.assertEqual((one["hash"], one["events"]), (three["hash"], three["events"]))
        done = {e["name"] for e in one["events"] if e["kind"] == "activity" and e["edge"] == "end"}
        self.assertLessEqual({"eat", "greet", "roam", "pet"}, done)
