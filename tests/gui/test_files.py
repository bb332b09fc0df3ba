"""The session file through the window: Save As, import and export, and everything that can go wrong."""
import resource
import subprocess

from driver import BUILD, CHOOSER_LEAKS, WindowTest, until, xdotool

KIT = "add Kit lf=90 sta=70 agi=55"


class Files(WindowTest):
    def test_saving_an_unnamed_session_moves_it(self):
        peril = self.referee(**CHOOSER_LEAKS).start()
        peril.click("Example: Primoria")
        peril.expect("Controlled fall")
        unnamed = next((peril.home / "data/peril/sessions").iterdir())
        peril.key("ctrl+s")
        peril.choose_file("Save the Session As", peril.home / "evening")
        until(lambda: not unnamed.exists(), "the unnamed file to go")
        peril.expect_window("The Sunken Vault")
        self.assertEqual(peril.recorded(lambda: peril.key("ctrl+r"))["action"], "advance")
        peril.quit()

    def test_a_failed_write_applies_nothing_and_stays_up(self):
        peril = self.open("primoria", KIT)
        before = peril.file.read_bytes()
        resource.prlimit(peril.process.pid, resource.RLIMIT_FSIZE, (len(before) + 9, resource.RLIM_INFINITY))
        peril.type("15")
        peril.key("Return")
        peril.expect("Nothing was recorded", "cannot save", "90/90")
        self.assertEqual(peril.file.read_bytes(), before)
        resource.prlimit(peril.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        peril.enter()
        until(lambda: "Nothing was recorded" not in "".join(peril.texts()), "the banner to go")

    def test_a_replaced_file_is_reloaded_and_a_deleted_one_saved(self):
        peril = self.open("primoria", KIT, **CHOOSER_LEAKS)
        text = peril.file.read_text().replace("Kit", "Kat")
        peril.file.unlink()
        peril.file.write_text(text)
        peril.key("ctrl+r")
        peril.expect("Another program has changed or replaced the file")
        self.assertEqual(peril.file.read_text(), text)
        peril.click("Reload")
        peril.expect("Kat")
        peril.recorded(lambda: peril.key("ctrl+r"))

        peril.file.unlink()
        peril.key("ctrl+r")
        peril.expect("moved or deleted")
        peril.click("Save As…")
        peril.choose_file("Save the Session As", peril.file)
        until(peril.file.exists, "the copy")
        self.assertEqual((peril.character("Kat")["stats"]["lf"], peril.state()["clock"]), (90, 6))
        peril.quit()

    def test_damaged_and_foreign_files_are_left_alone(self):
        peril = self.referee()
        peril.prepare("new --game primoria --title Old", KIT, "do hurt Kit amount=1", "do hurt Kit amount=2")
        text = peril.file.read_text()
        for spoilt, said, answer, then in ((text.replace('"version":1', '"version":2'), "newer Peril", "Close", "New Session"),
                                           (text.replace('{"n":3', "?"), "Line 4 is damaged", "Open a Copy", "89/90")):
            peril.file.write_text(spoilt)
            peril.start(peril.file).expect(said)
            peril.press(answer)
            peril.expect(then)
            peril.quit()
            self.assertEqual(peril.file.read_text(), spoilt)

    def test_an_edited_file_with_an_unfinished_line(self):
        peril = self.referee()
        peril.prepare("new --game primoria", KIT, "do hurt Kit amount=1", "do hurt Kit amount=2")
        peril.file.write_bytes(b"\xef\xbb\xbf" + peril.file.read_bytes().replace(b"\n", b"\r\n\r\n")[:-30])
        peril.start(peril.file).expect("never confirmed", "89/90")
        peril.key("ctrl+r")
        until(lambda: peril.state()["clock"] == 6, "the advance")

    def test_one_window_and_one_writer(self):
        peril = self.open("primoria", KIT)
        subprocess.run([BUILD / "peril", peril.file], env=peril.environment, check=True, timeout=60)
        self.assertEqual(len(xdotool("search", "--onlyvisible", "--name", "An Evening").split()), 1)
        second = subprocess.run([BUILD / "peril-cli", "undo", peril.file], env=peril.environment, capture_output=True, text=True)
        self.assertIn("in use", second.stderr)
        self.assertEqual(peril.character("Kit")["stats"]["lf"], 90)

    def test_long_work_hands_the_cursor_back(self):
        peril = self.referee()
        army = peril.home / "army.csv"
        army.write_text("name,lf,sta,agi\n" + "".join(f"G{number},9,0,0\n" for number in range(500)))
        names = " ".join(f"G{number}" for number in range(500))
        peril.prepare("new --game primoria", f"import {army}", f"do starve {names} lf-loss=0", "do note text=Ready")
        peril.start(peril.file).expect("Ready")
        peril.key("ctrl+t")
        peril.find("Duration", ("text", "entry"))
        peril.type("5y")
        peril.enter()
        peril.expect("Time passes: 1825 days")
        peril.type("4")
        self.assertEqual(peril.enter()["title"], "Fall: 4 m")

    def test_import_and_export(self):
        peril = self.open("primoria", KIT, "do note text=Hidden --secret")
        sheet, page, party = (peril.home / name for name in ("party.csv", "log.html", "out.csv"))
        sheet.write_text("Name;LF;STA;AGI;Player\nZoë;1;2;3;Kim\n")
        peril.menu("Import Party…")
        peril.choose_file("Import a Party", sheet)
        peril.expect("Ignored columns: Player", "Zoë")

        peril.key("ctrl+e")
        peril.click("Export…")
        peril.choose_file("Save the History As", page)
        until(page.exists, "the page")
        self.assertIn("<b>Zoë:</b> joins the party", page.read_text())
        self.assertNotIn("Hidden", page.read_text())

        peril.expect_window("An Evening")
        peril.menu("Export Party…")
        peril.choose_file("Export the Party", party)
        until(party.exists, "the party")
        self.assertEqual(party.read_text(encoding="utf-8-sig"), peril.cli("party"))
