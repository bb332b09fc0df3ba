"""The rest of the window: starting, the party, the prompt, presets, the history and the referee's own hazards."""
import pyatspi

from driver import BUTTONS, WindowTest, until, xdotool

KIT = "add Kit lf=90 sta=70 agi=55"


class Table(WindowTest):
    def test_a_newcomer_sees_a_breakdown_in_one_click(self):
        peril = self.referee().start()
        for game, working in (("ZeFRS", "Turns stunned"), ("Primoria", "Controlled fall"), ("5E compatible", "Bludgeoning damage")):
            peril.click(f"Example: {game}")
            peril.expect(working)
            peril.key("ctrl+n")
        peril.expect("Recent Sessions", "The Sunken Vault")
        peril.quit()

    def test_a_new_session_and_its_party(self):
        peril = self.referee().start()
        peril.click("New Session: Primoria")
        peril.expect_window("New Session: Primoria")
        peril.type("Tom & <Jerry>")
        peril.key("Return")
        peril.expect_window("Tom & <Jerry>")
        peril.file = next((peril.home / "data/peril/sessions").iterdir())

        peril.click("Add Character")
        peril.expect_window("New Character")
        peril.type("Rook & <Pike>")
        peril.enter()
        peril.expect_window("Tom & <Jerry>")
        peril.type("15")
        self.assertEqual(peril.enter()["title"], "Fall: 15 m")

        peril.click("Menu for Rook & <Pike>")
        peril.expect("Duplicate")
        peril.recorded(lambda: peril.key("Down", "Down", "Return"))
        peril.click("Menu for Rook & <Pike> 2")
        peril.expect("Edit Sheet…")
        peril.key("Return")
        peril.expect_window("Character Sheet")
        peril.type("ROOK & <PIKE>")
        peril.key("Return")
        peril.expect("There is already someone")
        peril.type("Wren")
        peril.enter()
        peril.expect_window("Tom & <Jerry>")
        peril.click("Menu for Wren")
        peril.recorded(lambda: peril.press("Remove"))
        peril.quit()

        peril.start().recorded(lambda: peril.click("Undo"))
        self.assertEqual([c["name"] for c in peril.state()["characters"]], ["Rook & <Pike>", "Wren"])
        peril.quit()

    def test_back_roll_the_rest_and_cancel(self):
        peril = self.open("srd5", "add Kit hp=90")
        peril.key("ctrl+d")
        peril.type("30")
        peril.key("Return")
        peril.expect("Kit: roll d6, die 1 of 3")
        peril.key("7", "Return")
        peril.expect("A d6 cannot show “7”")
        peril.key("6", "Return")
        peril.expect("die 2 of 3")
        peril.key("ctrl+r", "Escape")
        until(lambda: "Roll the Rest" not in peril.texts(), "the prompt to go")
        self.assertEqual(len(peril.lines()), 1)

        peril.key("Return", "6", "Return", "5", "Return")
        peril.expect("die 3 of 3")
        peril.click("Back")
        peril.expect("die 2 of 3")
        self.assertRegex(peril.recorded(lambda: peril.click("Roll the Rest"))["working"][0]["steps"][0][3], r"^=6/6 \d/6 \d/6$")
        peril.expect("d6 entered: 6", "d6 rolled by Peril")

    def test_the_cursor_is_always_ready(self):
        peril = self.open("primoria", KIT)
        peril.type("3")
        peril.recorded(lambda: peril.click("+1 round"))
        peril.type("7")
        peril.click("Into water")
        self.assertEqual(peril.enter()["title"], "Fall: 7 m")
        peril.recorded(lambda: peril.key("ctrl+z"))
        peril.recorded(lambda: peril.key("ctrl+shift+z"))
        peril.find("Next: Swim")

        peril.click("Menu for Kit")
        peril.expect("Duplicate")
        peril.recorded(lambda: peril.key("Down", "Down", "Return"))
        peril.expect("Kit 2")
        peril.type("8")
        self.assertEqual(peril.enter()["title"], "Fall: 8 m")

        peril.key("ctrl+f")
        peril.type("abc")
        peril.key("ctrl+z", "Escape")
        self.assertEqual(peril.recorded(lambda: peril.key("ctrl+r"))["n"], 8)

    def test_the_book_and_an_own_chart(self):
        peril = self.open("zefrs --chart book", "add Kit damage=9")
        peril.type("25")
        peril.expect("There are no odds for results that are read from your book.")
        peril.key("Return")
        peril.expect("Kit: look up a roll of", "The fall, column 15")
        self.assertEqual(peril.recorded(lambda: peril.click("Yellow"))["results"][0]["text"], "loses 2 Damage, stunned")

        chart = peril.home / "chart.csv"
        peril.menu("House Rules and Tables")
        peril.expect_window("House Rules and Tables")
        for rows, shown in ((",0,1,2,3,4\n5,,1,2,3,4", "Row 3: There is a gap"), (",,0,0,0,100", "Imported, and kept")):
            chart.write_text("from,to,red,orange,yellow,green\n" + rows)
            peril.click("Import…")
            peril.choose_file("Import a Table", chart)
            peril.expect(shown)
        peril.recorded(lambda: peril.click("Apply"))
        peril.expect("loses 1 Damage")

    def test_presets_are_kept_across_sessions(self):
        peril = self.open("primoria", KIT)
        peril.type("33")
        peril.click("Presets")
        peril.find("Save this form as", ("text", "entry")).queryEditableText().setTextContents("The_Tower")
        peril.press("Save Preset")
        until((peril.home / "data/peril/presets/primoria.json").exists, "the presets file")
        peril.quit()

        peril.file = peril.home / "other.peril"
        peril.prepare("new --game primoria", KIT)
        peril.start(peril.file).click("Presets")
        peril.expect("The referee’s own", "From the rules", "Peril’s suggestion")
        peril.press("The_Tower")
        until(lambda: peril.value("Height") == "33", "the preset")

    def test_history(self):
        peril = self.open("primoria", KIT, "add Zoë lf=50 sta=70 agi=55", "do hurt Zoë amount=11", "do fall Kit height=15 --dice 7")
        peril.click("Secret")
        self.assertTrue(peril.recorded(lambda: (peril.type("6"), peril.key("Return")))["secret"])
        peril.recorded(lambda: peril.key("ctrl+z"))
        peril.expect("secret · undone")

        peril.key("ctrl+f")
        peril.type("ZOE 11")
        until(lambda: "Fall: 15 m" not in "".join(peril.texts()), "the search")
        peril.point_at(next(node for node in peril.nodes() if "Zoë: loses 11 LF" in node.name))
        peril.expect("LF 50 → 39")
        peril.click("Copy")
        peril.press("Copy for the Players")
        peril.expect("Copied")
        peril.click("Referee")
        peril.click("Note")
        peril.key("ctrl+v")
        until(lambda: "Zoë: loses 11 LF" in peril.value("Text") and "39" not in peril.value("Text"), "the pasted card")

        peril.click("Menu for Kit")
        peril.press("Health and History")
        peril.expect("Life Force over the session: from 66 to 90")

    def test_an_own_hazard(self):
        peril = self.open("primoria", KIT)
        peril.click("Your Own Hazards")
        peril.press("New Hazard…")
        peril.expect_window("New Hazard")
        peril.type("Rockfall")
        peril.fill("Harm", "2d6")
        peril.expect("loses 2–12 LF")
        peril.key("Return")
        peril.expect_window("An Evening")
        peril.expect("The referee’s own", "loses 2–12 LF")
        peril.click("Secret")
        peril.click("Edit Hazard")
        peril.expect_window("Edit Hazard")
        peril.fill("Harm", "3")
        peril.key("Return")
        peril.expect_window("An Evening")
        event = peril.enter()
        self.assertEqual((event["action"], event["secret"], event["results"][0]["text"]), ("rockfall", True, "loses 3 LF"))
        peril.recorded(lambda: peril.key("ctrl+z"))

        folder = peril.home / "data/peril/hazards"
        peril.click("Edit Hazard")
        peril.expect_window("Edit Hazard")
        peril.click("Remove")
        peril.expect("Hazard removed")
        self.assertEqual(list(folder.iterdir()), [])
        peril.press("Undo", last=True)
        until(lambda: list(folder.iterdir()), "the hazard to be back")
        peril.quit()

    def test_every_control_has_a_name_and_720_is_enough(self):
        peril = self.open("zefrs", "add Kit damage=9", "do fall Kit height=30 --dice red,1,white", "do fire Kit rating=1 stays=yes --dice white")
        peril.resize(720, 600)
        peril.find("History")
        for page in "1234560":
            peril.key(f"ctrl+{page}")
            for node in peril.nodes():
                if node.getRoleName() in (*BUTTONS, "text", "entry", "combo box"):
                    self.assertRegex(node.name, r"^(?!Gtk|Adw|Peril\w)\S")
                    x, _, width, _ = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                    self.assertLessEqual(x + width, 720, node.name)
        self.assertIn("WIDTH=720", xdotool("getactivewindow", "getwindowgeometry", "--shell"))

        peril.click("Rules and Rulings")
        peril.expect("End Condition")
        peril.key("Escape")
        peril.expect_window("An Evening")
        peril.key("ctrl+question")
        peril.expect("Tick everyone")
        peril.key("Escape")
        peril.expect_window("An Evening")
        peril.quit()
        peril.start()
        self.assertIn("WIDTH=720", xdotool("getactivewindow", "getwindowgeometry", "--shell"))
