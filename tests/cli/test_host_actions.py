"""A scene asks the tools for sets of host actions by name."""
from command import PROJECT, CommandTest

KEYPAD = PROJECT / "scenes/keypad"
PIP = {"pip": {"character": str(KEYPAD / "pip.json")}}
# What release 1 took for the keypad's scene.
OLD_CAST = {**PIP, "gate": {"character": str(KEYPAD / "gate.json")}, "lift": {"character": str(KEYPAD / "lift.json")}}
OLD_PROPS = {"keypad": {}}


class HostActions(CommandTest):
    def has_keypad(self, **scene):
        """An entry that names an action which the world lacks gives a failed event."""
        path = self.save("scene.json", {"scene": {
            "duration": 0.1, "timeline": [{"at": 0.05, "actor": "pip", "action": "keypad"}], **scene}})
        events = self.json("run", path)["events"]
        return not any(event["name"] == "keypad" and event["edge"] == "failed" for event in events)

    def test_the_key_adds_a_set_whatever_the_actors_are_called(self):
        self.assertTrue(self.has_keypad(actors=PIP, host_actions=["keypad"]))
        self.assertFalse(self.has_keypad(actors=PIP))

    def test_a_scene_of_release_1_still_gets_the_keypad_by_its_names(self):
        self.assertTrue(self.has_keypad(actors=OLD_CAST, props=OLD_PROPS))
        self.assertFalse(self.has_keypad(actors=OLD_CAST))
        self.assertFalse(self.has_keypad(actors=PIP, props=OLD_PROPS))

    def test_a_scene_with_the_key_is_not_matched_by_its_names(self):
        self.assertFalse(self.has_keypad(actors=OLD_CAST, props=OLD_PROPS, host_actions=[]))

    def test_an_unknown_set_is_refused_with_its_place(self):
        path = self.save("scene.json", '{"mien": 1, "scene": {"actors": {},\n"host_actions": ["keypda"]}}')
        for command in ("run", "check"):
            self.assertIn('scene.json:2:18: error: unknown set of host actions "keypda"; did you mean "keypad"?',
                          self.mien(command, path, status=1).stderr)

    def test_a_set_needs_a_player(self):
        path = self.save("scene.json", {"scene": {"actors": {}, "host_actions": ["keypad"]}})
        self.assertIn("need an actor to be their player", self.mien("run", path, status=1).stderr)
