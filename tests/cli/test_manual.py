"""The manual is true: the tutorial runs, the README's program is the one that is built, and links lead somewhere."""
import os
import re
import subprocess

from command import BUILD, PROJECT, CommandTest

CHAPTERS = (PROJECT / "docs/tutorial.md").read_text().split("\n## Chapter 2")


class Manual(CommandTest):
    def follow(self, page, setup=""):
        """Runs a chapter's blocks. Returns what they print, and the blocks that say what they should."""
        script, expected = [setup], []
        for name, kind, block in re.findall(r"(?:Save this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", page, re.S):
            if kind == "text":
                expected.append(block)
            elif kind == "json5":  # Members to add to fox.json.
                script.append(f"cat > own.json <<'END'\n{{ \"mien\": 1, \"extends\": \"fox.json\", {block}}}\nEND\n"
                              "mien check own.json\n")
            else:
                self.assertTrue(name or kind == "sh", block)
                script.append(f"cat > {name} <<'END'\n{block}END\n" if name else block)
        checkout = self.folder / "mien"
        checkout.mkdir()
        for name, target in {"build": BUILD, "scenes": PROJECT / "scenes", "include": PROJECT / "include"}.items():
            (checkout / name).symlink_to(target)
        done = subprocess.run(["bash", "-eu", "-c", "".join(script)], cwd=checkout, capture_output=True, text=True,
                              env={**os.environ, "HOME": str(self.folder), "PWD": str(checkout)}, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout, expected

    def test_the_tutorial_runs_and_prints_what_it_says(self):
        printed, expected = self.follow(CHAPTERS[0])
        self.assertTrue(expected and printed.endswith(expected[-1]), printed[-300:])

    def test_the_second_chapter_makes_a_living_fox_in_under_thirty_lines(self):
        (self.folder / "fox.glb").symlink_to(self.corpus("creatures/m2m_fox.glb"))
        printed, _ = self.follow(CHAPTERS[1], "export MIEN=$PWD PATH=$PWD/build:$PATH; cd ~\n")
        self.assertLessEqual({"eat", "play", "sleep", "roam"}, set(re.findall(r"activity +(\w+) +end", printed)))
        self.assertNotRegex(printed, r"activity +\w+ +failed")
        written = "".join((self.folder / name).read_text() for name in ("fox.json", "den.json"))
        self.assertLess(len(written.splitlines()), 30)

    def test_the_readme_shows_the_first_example_whole(self):
        program = (PROJECT / "examples/first/first.c").read_text()
        self.assertIn(f"```c\n{program}```", (PROJECT / "README.md").read_text())
        self.assertLessEqual(len(program.splitlines()), 25)

    def test_the_csharp_page_shows_its_example_whole(self):
        program = (PROJECT / "examples/csharp/First.cs").read_text()
        self.assertIn(f"```csharp\n{program}```", (PROJECT / "docs/csharp.md").read_text())

    def test_every_link_leads_somewhere_and_the_readme_lists_every_page(self):
        pages = sorted(PROJECT.glob("docs/*.md"))
        for page in [*pages, *PROJECT.glob("*.md")]:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    titles = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                    anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
                    self.assertIn(anchor, anchors, page.name)
        for page in pages:
            self.assertTrue(f"(docs/{page.name})" in (PROJECT / "README.md").read_text(), page.name)

    def test_every_scene_of_the_project_checks_clean(self):
        scenes = [path for path in PROJECT.glob("scenes/*/*.json") if '"mien"' in path.read_text()]
        self.assertGreater(len(scenes), 8)
        self.assertEqual(self.mien("check", *scenes).stderr, "")
