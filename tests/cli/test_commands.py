"""The command line, as scripts rely on it."""
import csv
import io
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from terminal import JOE, TerminalTest


class Commands(TerminalTest):
    def test_show(self):
        self.begin()
        self.succeed("do", "swim", "joe", "--dice", "90")
        self.succeed("advance", "2", "rounds", "--dice=90,00")
        state = self.state()
        self.assertEqual((state["game"], state["clock"]), ("primoria", 12))
        joe = state["characters"][0]
        self.assertEqual(joe["stats"], {"lf": 60, "sta": 40, "agi": 55})
        self.assertEqual(joe["base"], {"lf": 60, "sta": 70, "agi": 55})
        self.assertEqual(joe["conditions"], ["in-water", "drowning"])
        self.assertIn("STA 40/70", self.succeed("show"))

    def test_refusals(self):
        self.refuse("No such file", "show")
        self.refuse("“chess” is unknown", "new", "--game", "chess")
        self.refuse("no table", "new", "--game", "primoria", "--chart", "book")
        self.refuse("round-seconds", "new", "--game", "zefrs", "round-seconds=0")
        self.begin()
        self.refuse("File exists", "new", "--game", "primoria")
        self.refuse("no such option", "do", "fall", "Joe", "height=9", "--secrte")
        self.refuse("needs a value", "do", "fall", "Joe", "height=9", "--dice")
        self.refuse("nobody called “Jo”", "do", "fall", "Jo", "height=9")
        self.refuse("no action “fly”", "do", "fly", "Joe")
        self.refuse("Too few dice", "do", "fall", "Joe", "height=9", "--dice", "")
        self.refuse("not UTF-8", "add", b"\xff")
        self.refuse("not one of text", "log", "--format", "pdf")
        self.refuse("nothing to redo", "redo")

    def test_a_seed_repeats_in_a_batch_and_one_by_one(self):
        commands = [("new", "--game", "primoria", "--seed", "9"), JOE] + [("do", "roll", "dice=20d100")] * 3
        printed = "".join(self.succeed(*command) for command in commands)
        self.file.unlink()
        self.environment["G_RANDOM_VERSION"] = "2.0"
        self.assertEqual(self.succeed("batch", input="\r\n".join(map(" ".join, commands))), printed)
        self.assertEqual(len(set(re.findall(r"d100: [\d, ]+", printed))), 3)

    def test_a_batch_stops_at_the_first_refusal(self):
        self.begin()
        done = self.bare("batch", self.file, input="# three blows\ndo hurt Joe amount=1\n\ndo hurt Joe amount=x\ndo hurt Joe amount=4\n")
        self.assertEqual(done.returncode, 1)
        self.assertIn("Line 4: amount", done.stderr)
        self.assertEqual(self.health(), 59)

    def test_a_hash_inside_a_batch_line_is_text(self):
        self.begin()
        self.succeed("batch", input="add #3 lf=9 sta=9 agi=9\ndo hurt #3 amount=2 --secret")
        self.assertNotIn("loses", self.succeed("log", "--for-players"))
        self.assertIn("#3: loses 2 LF", self.succeed("log", "--character", "#3"))

    def test_the_players_filters_find_nothing_secret(self):
        self.begin()
        self.succeed("batch", input="duplicate Joe\ndo starve Joe --secret\ndo fire 'Joe 2' volume=1 ignition=100\nadvance 1d")
        self.assertIn("Time passes", self.succeed("log", "--hazard", "hunger"))
        for words in (("--hazard", "hunger"), ("--character", "Joe"), ("--search", "starving")):
            self.assertNotIn("Time passes", self.succeed("log", "--for-players", *words))

    def test_an_own_chart_is_kept(self):
        (self.home / "chart.csv").write_text("from,to,red,orange,yellow,green\n,,1,2,3,4\n")
        self.assertIn("stand-in", self.succeed("new", "--game", "zefrs"))
        self.succeed("rules", "--chart", "chart.csv")
        self.file = self.home / "later.peril"
        self.succeed("new", "--game", "zefrs", "--chart", "own")
        self.assertEqual(self.succeed("table", "chart"), (self.home / "chart.csv").read_text())

    def test_odd_names(self):
        self.begin()
        for name in ("=1+1", "-x", "\x1b[2J\x1f"):
            self.assertNotIn("\x1b", self.succeed("add", name, *JOE[2:]))
            self.succeed("do", "hurt", name, "amount=5")
            self.assertEqual((self.state()["characters"][-1]["name"], self.state()["characters"][-1]["stats"]["lf"]), (name, 55))
        rows = list(csv.DictReader(io.StringIO(self.succeed("log", "--format", "csv"))))
        self.assertEqual([row["character"] for row in rows[1:5]], ["'=1+1", "'=1+1", "'-x", "'-x"])
        for line in self.file.read_text().split("\n")[:-1]:
            json.loads(line)

    def test_odds_and_dice(self):
        self.begin()
        odds = json.loads(self.succeed("odds", "swim", "Joe", "--after", "1h", "--json"))
        self.assertAlmostEqual(odds["conditions"]["dead"], 0.95 ** 7, 12)
        self.assertIn("LF 35: 20%", self.succeed("odds", "fall", "Joe", "--preset", "long-drop"))
        self.assertEqual(self.bare("roll", "-1+d2", "--odds").stdout, "0 0.5\n1 0.5\n")
        totals = self.bare("roll", "2d6", "--times", "2000", "--seed", "1").stdout.split()
        self.assertEqual((len(totals), set(map(int, totals))), (2000, set(range(2, 13))))

    def test_a_file_rewritten_by_a_script(self):
        self.begin()
        self.succeed("batch", input="do note text=Zoë\ndo hurt Joe amount=5\ndo hurt Joe amount=7\nundo")
        before = self.succeed("log")
        lines = [json.loads(line) for line in self.file.read_text().splitlines()]
        for options in ({"sort_keys": True}, {"separators": (",", ":")}):
            self.file.write_text("".join(json.dumps(line, **options) + "\n" for line in lines))
            self.assertEqual((self.health(), self.succeed("log")), (55, before))
            self.assertIn("Zoë", self.succeed("log", "--search", "zoe"))

    def test_damage_is_named_and_recovered(self):
        self.begin()
        self.succeed("batch", input="do hurt Joe amount=5\ndo hurt Joe amount=7")
        self.file.write_text(self.file.read_text()[:-40])
        self.assertEqual(self.health(), 55)
        self.assertIn("never confirmed", self.bare("do", self.file, "hurt", "Joe", "amount=1").stderr)
        self.assertEqual(self.health(), 54)

        self.file.write_text(self.file.read_text().replace('{"n":3', "?"))
        self.refuse("Line 4 is damaged", "do", "hurt", "Joe", "amount=1")
        self.refuse("peril-cli recover", "show")
        self.succeed("recover", "copy.peril")
        self.file = self.home / "copy.peril"
        self.assertEqual(self.health(), 55)

    def test_racing_writers(self):
        self.begin()
        with ThreadPoolExecutor(6) as pool:
            results = list(pool.map(lambda _: self.bare("do", self.file, "hurt", "Joe", "amount=1"), range(54)))
        for done in results:
            self.assertTrue(done.returncode == 0 or "in use" in done.stderr, done.stderr)
        self.assertEqual(self.health(), 60 - sum(done.returncode == 0 for done in results))

    def test_own_hazards_travel_with_the_session(self):
        self.begin()
        definition = json.loads(self.bare("export-hazard", "primoria", "Choking Smoke").stdout)
        definition.update({"name": "Ash", "example": False, "failure-harm": "3"})
        (self.home / "ash.json").write_text(json.dumps(definition))
        self.assertEqual(self.bare("import-hazard", "ash.json").returncode, 0)
        self.assertIn("The referee’s own", self.succeed("do", "ash", "Joe", "--dice", "61"))
        self.environment["XDG_DATA_HOME"] = str(self.home / "another-machine")
        self.succeed("batch", input="advance 1r --dice 61\ndo end-ash Joe\ndo ash Joe --dice 99")
        self.assertEqual(self.health(), 51)

    def test_german_and_back(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.home / "de_DE.UTF-8"], check=True)
        plain = self.environment
        german = {**plain, "LOCPATH": os.fspath(self.home), "LC_ALL": "de_DE.UTF-8"}
        self.environment = german
        self.begin()
        self.assertIn("verliert 6", self.succeed("do", "fire", "Joe", "volume=1.5", "stays=ja", "ignition=0"))
        self.assertIn("2 Runden", self.succeed("advance", "2 Runden"))
        self.assertEqual(json.loads(self.succeed("odds", "fall", "Joe", "height=6,0", "--json"))["stats"]["lf"]["39"], 0.2)
        state = self.state()
        self.environment = plain
        self.assertEqual(self.state(), state)
        self.succeed("advance", "1r")
        self.assertIn("verliert 6", self.succeed("log"))
        self.environment = german
        self.assertEqual(self.health(), 36)
