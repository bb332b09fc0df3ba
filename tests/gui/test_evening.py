"""One evening in each game, with Peril's dice and with real ones: four characters fall from a bridge into a
river, are pulled out and escape a burning inn, one is bitten by a snake, and (Primoria) all go hungry."""
import sys

from driver import WindowTest, until

NAMES = ("Ash", "Birch", "Cedar", "Dale")


class Evening(WindowTest):
    def begin(self, game, sheet, real):
        self.peril = self.open(game, *(f"add {name} {sheet}" for name in NAMES))
        self.real = real
        if real:
            self.peril.click("Real dice")
        self.peril.clicks = 0

    def play(self, step, dice=""):
        """The Enter after each die counts as typing."""
        def whole():
            step()
            for die in dice.split() if self.real else ():
                self.peril.expect("Roll the Rest")
                self.peril.type(die)
                self.peril.key("Return")
                self.peril.clicks -= 1
        return self.peril.recorded(whole)

    def resolve(self, dice=""):
        return self.play(lambda: self.peril.key("Return"), dice)

    def everyone_has(self, condition):
        return [condition in character["conditions"] for character in self.peril.state()["characters"]]

    def report(self, game):
        print(f"{game}, real dice {self.real}: bridge, river and inn took {self.peril.clicks}", file=sys.stderr)
        self.assertLessEqual(self.peril.clicks, 20)

    def primoria(self, real):
        self.begin("primoria", "lf=80 sta=70 agi=60 swimming=60", real)
        peril = self.peril
        peril.click("All")
        peril.type("8")
        peril.click("Into water")
        self.assertEqual(len(self.resolve("1 4 7 0")["results"]), 4)
        self.assertEqual(peril.clicks, 3)

        peril.click("Next: Swim")
        self.resolve("08 53 51 00")
        self.assertEqual(self.everyone_has("in-water"), [True] * 4)
        self.play(lambda: peril.click("Rescue"))

        peril.click("Fire")
        peril.type("2")
        self.resolve("50 51 10 99")
        peril.click("Put Out")
        peril.press("Aided")
        self.play(lambda: peril.press("Put Out", last=True))
        self.play(lambda: peril.click("+10 min"))
        self.assertEqual(self.everyone_has("burning"), [False] * 4)
        self.report("Primoria")

        peril.key("alt+minus", "alt+2", "ctrl+4")
        peril.click("Presets")
        peril.press("Deadly snake")
        until(lambda: peril.value("Poison Value") == "100", "the preset")
        self.assertEqual(self.resolve("06")["title"], "Poison: Deadly snake")

        peril.key("alt+0", "ctrl+5")
        peril.expect("After 7 days unaided")
        self.resolve()
        peril.key("ctrl+t")
        peril.find("Duration", ("text", "entry"))
        peril.type("1 week")
        self.resolve()
        characters = peril.state()["characters"]
        self.assertEqual([character["stats"]["agi"] for character in characters], [25] * 4)
        if real:
            self.assertEqual([character["stats"]["lf"] for character in characters], [39, 50, 36, 47])
        peril.quit()

    def zefrs(self, real):
        self.begin("zefrs", "damage=14 swimming=6 movement=3", real)
        peril = self.peril
        peril.key("alt+0")
        peril.type("20")
        peril.click("Water", last=True)
        self.resolve("79 78 90 00")
        self.assertEqual(peril.clicks, 3)

        peril.click("Next: Swim")
        peril.type("25")
        self.assertTrue(self.resolve("13 14 99")["fields"]["unexpected"])
        self.play(lambda: peril.click("Leave the Water"))
        self.play(lambda: peril.click("+10 min"))
        peril.key("ctrl+2")
        peril.type("10")
        self.resolve("70 69 44 9 0 99")
        self.report("ZeFRS")

        peril.key("alt+minus", "alt+2", "ctrl+5")
        peril.click("Presets")
        peril.press("Snake")
        until(lambda: peril.value("Wound") == "4", "the preset")
        self.resolve("00")
        if self.everyone_has("poisoned")[1]:
            self.assertIn("Birch", self.play(lambda: peril.click("+1 day"))["stop"])
            self.play(lambda: peril.click("Go On: 23 hours, 30 minutes"))
            self.assertEqual(peril.state()["clock"], 600 + 86400)
        if real:
            self.assertEqual([character["stats"]["damage"] for character in peril.state()["characters"]], [14, 7, 11, 9])
            self.assertEqual(self.everyone_has("wound-left-leg"), [False, False, False, True])
        peril.quit()

    def test_primoria_with_perils_dice(self):
        self.primoria(real=False)

    def test_primoria_with_real_dice(self):
        self.primoria(real=True)

    def test_zefrs_with_perils_dice(self):
        self.zefrs(real=False)

    def test_zefrs_with_real_dice(self):
        self.zefrs(real=True)
