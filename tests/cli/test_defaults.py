"""The defaults in the manual's tables of keys are the schema's, which are those that the readers use."""
import json
import re

from command import PROJECT, CommandTest


def key_tables(page):
    """Each table with the columns Key and Default, as rows of (keys, the Default cell)."""
    for table in re.findall(r"^\| Key.*\n(?:\|.*\n)+", page, re.M):
        head, _, *rows = [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in table.splitlines()]
        if "Default" in head:
            yield [(re.findall(r"`(\w+)`", row[0]), row[head.index("Default")]) for row in rows]


def stated_values(keys, cell):
    """The (key, value) pairs that a cell plainly gives: one value for all its keys, or one for each. Prose is left."""
    parts = re.split(r"[,;] (?![^[]*\])", cell)
    for key, part in zip(keys, parts * len(keys) if len(parts) == 1 else parts if len(parts) == len(keys) else []):
        try:
            yield key, json.loads(part.strip("`"))
        except ValueError:
            if re.fullmatch(r"`\w+`", part):
                yield key, part.strip("`")


def objects_in(node):
    """The properties of every object in a schema, outermost first."""
    if isinstance(node, dict) and "properties" in node:
        yield node["properties"]
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from objects_in(child)


class Defaults(CommandTest):
    def test_the_manual_gives_the_defaults_of_the_schema(self):
        objects = list(objects_in(self.json("schema")))
        compared = 0
        for path in sorted((PROJECT / "docs").rglob("*.md")):
            for rows in key_tables(path.read_text(encoding="utf-8")):
                # A table is about the object that has most of its keys, and about those inside it.
                listed = {key for keys, _ in rows for key in keys}
                subject = max(objects, key=lambda known: (len(listed & set(known)), -len(known)))
                for key, value in (pair for row in rows for pair in stated_values(*row)):
                    field = next((known[key] for known in [subject, *objects_in(subject)] if key in known), {})
                    if "default" in field:
                        compared += 1
                        with self.subTest(page=path.name, key=key):
                            self.assertIn(field["default"], (value, [value] * 3))
        self.assertGreater(compared, 30)

    def test_a_description_ends_with_the_default(self):
        fields = [field for known in objects_in(self.json("schema")) for field in known.values() if "default" in field]
        self.assertGreater(len(fields), 100)
        for field in fields:
            self.assertEqual(json.loads(re.search(r"Default (.*)\.$", field["description"])[1]), field["default"])
