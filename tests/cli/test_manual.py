"""The manual is true: the tutorial runs, the README's program is the one that is built, and links lead somewhere."""
import os
import re
import subprocess

from command import BUILD, PROJECT, CommandTest


class Manual(CommandTest):
    def test_the_tutorial_runs_and_prints_what_it_says(self):
        page = (PROJECT / "docs/tutorial.md").read_text()
        script, expected = [], []
        for name, kind, block in re.findall(r"(?:Save this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", page, re.S):
            if kind == "text":
                expected.append(block)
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
        self.assertTrue(expected and done.stdout.endswith(expected[-1]), done.stdout[-300:])

    def test_the_readme_shows_the_first_example_whole(self):
        program = (PROJECT / "examples/first/first.c").read_text()
        self.assertIn(f"```c\n{program}```", (PROJECT / "README.md").read_text())
        self.assertLessEqual(len(program.splitlines()), 25)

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
