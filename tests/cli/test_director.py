"""The dance scenes, and what `mien check` says of a story."""
import json

from command import PROJECT, CommandTest

DANCE = PROJECT / "scenes/dance"

STORY = """{ "mien": 1, "director": {
  "actions": { "wait": {},
    "spare": {} },
  "story": {
    "start": { "do": ["wait"], "next": "end", "exits": [{ "to": "stuck" }, { "to": "round" }] },
    "stuck": { "do": ["wait"] },
    "round": { "do": ["wait"], "next": "round" },
    "island": { "do": ["wait"], "next": "end" },
    "end": { "do": ["wait"], "end": true }
  } } }"""


def told(run, kind):
    return [(event["name"], event["edge"]) if kind == "check" else event["name"]
            for event in run["events"] if event["kind"] == kind]


class Dance(CommandTest):
    def test_the_lesson_is_picked_up_after_the_sulk(self):
        run = self.json("run", DANCE / "eager.json")
        self.assertEqual(told(run, "story"), ["boxed", "meet", "lesson", "tantrum", "sulk", "return", "lesson",
                                              "finale", "friends"])
        self.assertEqual(told(run, "check"), [(step, "passed") for step in ("wave", "flap", "clap", "swing")])

    def test_only_the_hesitant_visitor_is_coaxed(self):
        for visitor in ("eager", "distracted", "hesitant"):
            story = told(self.json("run", DANCE / f"{visitor}.json"), "story")
            self.assertEqual("coax" in story, visitor == "hesitant", story)
            self.assertIn("sulk", story)

    def test_a_visitor_who_does_nothing_reaches_the_finale_at_any_seed(self):
        for seed in range(1, 9):
            run = self.json("run", DANCE / "clearing.json", "--seed", seed, "--step", 0.5)
            self.assertIn("finale", told(run, "story"))
            self.assertEqual({edge for _, edge in told(run, "check")}, {"failed"})

    def test_the_story_is_the_same_at_any_step(self):
        def course(step):
            run = self.json("run", DANCE / "distracted.json", "--step", step, "--for", 47.3)
            events = [(round(each["at"], 5), each["name"], round(each.get("value", 0), 4)) for each in run["events"]]
            return events, run["actors"]["glim"]["position"]

        events, position = course(1 / 60)
        for step in (1 / 30, 1 / 144, 0.3, 100):
            other_events, other_position = course(step)
            self.assertEqual(other_events, events)
            for got, want in zip(other_position, position):
                self.assertAlmostEqual(got, want, delta=1e-3)


class Check(CommandTest):
    def test_unreachable_states_dead_ends_and_spare_actions_come_with_their_lines(self):
        said = self.mien("check", self.save("story.json", STORY).name).stderr.splitlines()
        self.assertEqual(len(said), 4, said)
        for line, words in zip(said, ('story.json:6:5: warning: the state "stuck" is a dead end',
                                      'story.json:7:5: warning: the state "round" is a dead end',
                                      'story.json:8:5: warning: the state "island" is unreachable',
                                      'story.json:3:5: warning: no state uses the action "spare"')):
            self.assertIn(words, line)

    def test_handing_over_to_life_for_good_is_no_dead_end(self):
        self.save("story.json", """{ "mien": 1, "extends": "mien:pet@1", "director": { "actions": { "wait": {} },
            "story": { "wake": { "do": ["wait"], "next": "live" }, "live": { "life": true } } } }""")
        self.assertNotIn("dead end", self.mien("check", "story.json").stderr)

    def test_a_missing_action_is_an_error_at_its_line(self):
        self.save("story.json", STORY.replace('"island": { "do": ["wait"]', '"island": { "do": ["wiat"]'))
        said = self.mien("check", "story.json", status=1).stderr
        self.assertIn('story.json:8:24: error: unknown action "wiat"', said)

    def test_one_run_lists_every_mistake_in_a_story_or_its_scene(self):
        self.save("story.json", STORY.replace('"stuck": { "do": ["wait"]', '"stuck": { "do": ["wiat", "nap"]')
                  .replace('"spare": {}', '"spare": { "sound": "hum" }').replace('"to": "round"', '"to": "ruond"'))
        self.save("scene.json", '{ "mien": 1, "scene": { "actors": { "a": { "character": "story.json" } } } }')
        for file in ("story.json", "scene.json"):
            said = self.mien("check", file, status=1).stderr
            for words in ('3:25: error: unknown sound "hum"', '5:84: error: unknown state "ruond"',
                          '6:23: error: unknown action "wiat"', '6:31: error: unknown action "nap"',
                          '6:5: warning: the state "stuck" is a dead end',
                          '8:5: warning: the state "island" is unreachable'):
                self.assertEqual(said.count(f"story.json:{words}"), 1, said)
        self.assertEqual(self.mien("run", "scene.json", status=1).stderr.count("error:"), 1)

    def test_unknown_clips_of_gestures_and_actions_are_listed_together(self):
        self.save("glim.json", {"extends": str(DANCE / "glim.json"), "director": {
            "idle": "Idel", "gestures": {"wave": {"clip": "Wav"}}, "actions": {"wave": {"clip": "Waev"}}}})
        said = self.mien("check", "glim.json", status=1).stderr
        for clip in ("Idel", "Wav", "Waev"):
            self.assertIn(f'error: unknown clip "{clip}"', said)

    def test_the_list_of_errors_has_an_end(self):
        self.save("story.json", STORY.replace('"stuck": { "do": [', '"stuck": { "do": [' + '"nap", ' * 500))
        report = json.loads(self.mien("check", "story.json", "--json", status=1).stdout)["files"][0]
        self.assertEqual((report["ok"], len(report["errors"]), report["error"]), (False, 50, report["errors"][0]))

    def test_our_own_stories_are_clean(self):
        files = [*DANCE.glob("*.json"), *(PROJECT / "scenes/keypad").glob("*.json")]
        self.assertEqual(self.mien("check", *files).stderr, "")
