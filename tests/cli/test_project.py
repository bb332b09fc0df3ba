"""The files around the programs: translations, desktop data and the manual."""
import os
import re
import subprocess
import tempfile

from terminal import BUILD, ROOT, TerminalTest


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **{"cwd": ROOT, **options})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


class Project(TerminalTest):
    def test_potfiles_lists_every_file_with_strings(self):
        sources = [path for pattern in ("src/**/*.[ch]", "ui/*.ui") for path in ROOT.glob(pattern)]
        with_strings = {str(path.relative_to(ROOT)) for path in sources if re.search(r'\b(N?_|ngettext) \(\s*"|translatable=', path.read_text())}
        self.assertGreater(len(with_strings), 50)
        self.assertEqual(with_strings - set((ROOT / "po/POTFILES").read_text().split()), set())

    def test_the_template_is_current_and_german_is_complete(self):
        fresh = self.home / "fresh.pot"
        run("xgettext", "--from-code=UTF-8", "--keyword=_", "--keyword=N_", "-f", "po/POTFILES", "-o", fresh)
        run("msgcmp", "--use-untranslated", "po/peril.pot", fresh)
        run("msgcmp", "po/de.po", fresh)
        run("msgfmt", "--check-format", "-o", os.devnull, "po/de.po")

    def test_desktop_data(self):
        self.assertEqual(run("desktop-file-validate", BUILD / "data/org.peril.Peril.desktop"), "")
        run("appstreamcli", "validate", "--no-net", BUILD / "data/org.peril.Peril.metainfo.xml")
        run("glib-compile-schemas", "--strict", "--dry-run", "data")
        for page in ("peril.1", "peril-cli.1"):
            self.assertNotIn("warning", run("man", "--warnings", "-l", f"data/{page}"))

    def test_a_session_has_its_mime_type(self):
        (self.home / "mime/packages").mkdir(parents=True)
        (self.home / "mime/packages/peril.xml").write_text((ROOT / "data/org.peril.Peril.mime.xml").read_text())
        run("update-mime-database", self.home / "mime", env=self.environment)
        self.begin()
        self.assertIn("application/x-peril-session", run("gio", "info", "-a", "standard::content-type", self.file, env=self.environment))

    def test_every_command_is_in_the_manual(self):
        for command in re.findall(r"^peril-cli (\S+)", self.bare("--help").stdout, re.MULTILINE):
            self.assertIn(f"`{command}", (ROOT / "docs/command-line.md").read_text())
            self.assertIn(command, (ROOT / "data/peril-cli.1").read_text().replace("\\-", "-"))

    def test_the_manuals_commands_run(self):
        blocks = [block for page in sorted(ROOT.glob("docs/*.md")) for block in re.findall(r"```sh\n(peril-cli.*?)```", page.read_text(), re.DOTALL)]
        self.assertGreaterEqual(len(blocks), 3)
        for block in blocks:
            with tempfile.TemporaryDirectory() as folder:
                run("sh", "-ec", block, cwd=folder, env={**self.environment, "PATH": f"{BUILD}:{os.environ['PATH']}"})

    def test_only_games_name_a_game(self):
        for path in ROOT.glob("src/**/*.[ch]"):
            if path.parts[len(ROOT.parts) + 1] != "games":
                self.assertNotRegex(path.read_text(), "(?i)zefrs|primoria|srd5", path)
