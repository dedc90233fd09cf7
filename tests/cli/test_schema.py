"""`mien schema` accepts the project's own content, and refuses what the reader refuses."""
import json
import re
import unittest

from command import PROJECT, CommandTest

try:
    import jsonschema
except ImportError:
    jsonschema = None


def read_content(path):
    """Parses JSON that has comments and trailing commas."""
    text = path.read_text(encoding="utf-8")
    for dropped in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[]}])"):
        text = re.sub(r'("(?:\\.|[^"\\])*")|' + dropped, lambda found: found[1] or "", text, flags=re.S)
    return json.loads(text)


@unittest.skipUnless(jsonschema, "python3-jsonschema is absent")
class SchemaTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.schema = self.json("schema")
        self.validator = jsonschema.Draft7Validator(self.schema)

    def test_it_is_a_draft_7_schema_with_documented_sections(self):
        jsonschema.Draft7Validator.check_schema(self.schema)
        for section in ("brain", "mixers", "body", "director", "scene", "rope", "input", "stats"):
            self.assertTrue(self.schema["properties"][section]["description"])

    def test_the_file_is_what_is_printed(self):
        self.mien("schema", "-o", "mien.schema.json")
        self.assertEqual(read_content(self.folder / "mien.schema.json"), self.schema)

    def test_every_content_file_of_the_project_passes(self):
        paths = [path for folder in ("content", "scenes", "examples") for path in (PROJECT / folder).rglob("*.json")
                 if re.search(r'"mien":\s*1', path.read_text(encoding="utf-8"))]
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path.relative_to(PROJECT)):
                self.validator.validate(read_content(path))

    def test_it_agrees_with_the_reader(self):
        def feeling(**keys):
            return {"brain": {"feelings": {"happy": keys}}}

        def reaction(*condition):
            return {"brain": {"feelings": {"happy": {}}, "reactions": {"grin": {"when": {"happy": list(condition)}}}}}

        good = [feeling(rest=0.4), feeling(rest="40%"), feeling(rest=None, extras={"mine": [1]}),
                reaction("at_least", 0.5), {"extends": "mien:brain@1", "brain": {"$replace": False}}]
        bad = [feeling(rest=4), feeling(rest="much"), feeling(rset=0.4), reaction("at_lest", 0.5),
               reaction("at_least"), {"brain": {"feelings": {"a.b": {}}}}, {"brain": {"feelings": {"$x": {}}}},
               {"scene": {"gravity": [0, 1]}}, {"scene": {"seed": 0.5}}, {"extends": 3}, {"mien": 2}, {"mien": None}]
        for content in good + bad:
            with self.subTest(content):
                self.mien("check", self.save("case.json", content), status=int(content in bad))
                self.assertEqual(self.validator.is_valid({"mien": 1, **content}), content in good)
