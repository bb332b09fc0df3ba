"""Runs peril-cli for a referee with a home folder of their own."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PERIL_BUILD", ROOT / "build"))
CLI = str(BUILD / "peril-cli")
JOE = ("add", "Joe", "lf=60", "sta=70", "agi=55")


class TerminalTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.file = self.home / "evening.peril"
        self.environment = {**os.environ, "HOME": folder.name, "XDG_DATA_HOME": folder.name, "LC_ALL": "C", "LANGUAGE": "",
                            "G_DEBUG": "fatal-warnings"}

    def bare(self, *words, **options):
        return subprocess.run([CLI, *words], env=self.environment, capture_output=True, encoding="utf-8", timeout=120,
                              cwd=self.home, **options)

    def succeed(self, command, *words, **options):
        done = self.bare(command, self.file, *words, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def refuse(self, complaint, command, *words, **options):
        before = self.file.read_bytes() if self.file.exists() else None
        done = self.bare(command, self.file, *words, **options)
        self.assertIn(done.returncode, (1, 2), done.stderr)
        self.assertIn(complaint, done.stderr)
        self.assertEqual(self.file.read_bytes() if self.file.exists() else None, before)

    def begin(self):
        self.succeed("new", "--game", "primoria", "--seed", "1")
        self.succeed(*JOE)

    def state(self):
        return json.loads(self.succeed("show", "--json"))

    def health(self):
        return self.state()["characters"][0]["stats"]["lf"]
