"""`mien check` on a brain of many overlapping reactions."""
import re

from command import CommandTest


class LargeBrain(CommandTest):
    def test_every_reaction_is_checked(self):
        # Each shown reaction has a stretch of the feeling to itself. Each hidden one has a stronger twin.
        reactions = {}
        for i in range(500):
            when = {"mood": ["between", i / 500, 1]}
            reactions[f"shown{i}"] = {"when": when, "pool": "all", "priority": 2 * i + 1}
            reactions[f"hidden{i}"] = {"when": when, "pool": "all", "priority": 2 * i}
        self.save("brain.json", {"brain": {"feelings": {"mood": {}}, "pools": {"all": {"primary": 1, "takeover": 0}},
                                           "reactions": reactions}})
        done = self.mien("check", "brain.json")
        said = done.stdout + done.stderr
        self.assertEqual(set(re.findall(r'reaction "(\w+)" can never show', said)), {f"hidden{i}" for i in range(500)})
        self.assertNotIn("too large", said)
