"""Every form of every game, with real keys and real dice; then Peril is killed and opened again."""
from driver import WindowTest


class Forms(WindowTest):
    def resolve(self, peril, page, typed, dice, result):
        """Tabs through the fields in @typed, which skips one that is None."""
        peril.key(page) if page.startswith("ctrl") else peril.click(page)
        for index, text in enumerate(typed):
            if index > 0:
                peril.key("Tab")
            if text is not None:
                peril.type(text)

        def play():
            peril.key("Return")
            if dice:
                peril.expect("Roll the Rest")
                peril.type(dice)
                peril.key("Return")
        self.assertEqual(peril.recorded(play)["results"][0]["text"], result)
        peril.expect(result)

    def remedy(self, peril, name, result):
        self.assertEqual(peril.recorded(lambda: peril.click(name))["results"][0]["text"], result)

    def survive(self, peril, *shown):
        state, text = peril.state(), peril.file.read_text()
        peril.expect(*shown)
        peril.kill()
        peril.start().expect(*shown)
        self.assertEqual((peril.state(), peril.file.read_text()), (state, text))

    def test_zefrs(self):
        peril = self.open("zefrs", "add Ghost damage=1", "do kill Ghost", "add Kit damage=30")
        peril.key("ctrl+d")
        self.resolve(peril, "ctrl+1", ["15"], "8 1 99", "loses 4 Damage, stunned, wounded (head)")
        peril.recorded(lambda: peril.key("ctrl+r"))
        peril.key("ctrl+2")
        peril.click("Stays in it")
        self.resolve(peril, "ctrl+2", ["10"], "78", "loses 1 Damage, in the fire")
        self.remedy(peril, "Leave the Fire", "no longer in the fire")
        self.resolve(peril, "ctrl+3", ["25"], "00", "loses 1 Damage, in the water")
        self.remedy(peril, "Kit: Leave the Water", "no longer in the water")
        self.resolve(peril, "ctrl+4", [], "", "holding their breath")
        self.resolve(peril, "ctrl+5", ["6", "5", "6 hours", "<Asp> & co"], "white", "poisoned (<Asp> & co)")
        self.survive(peril, "24/30", "safe for 6 rounds", "due in 6 hours", "Wounded (head)", "Day 1 00:00:06", "Fall: 15 ft")
        self.remedy(peril, "Kit: Antidote", "is spared one dose, no longer poisoned (<Asp> & co)")
        peril.quit()

    def test_primoria(self):
        peril = self.open("primoria", "add Kit lf=90 sta=70 agi=55 fatigue=9")
        peril.key("ctrl+d")
        self.resolve(peril, "ctrl+1", ["15"], "7", "loses 24 LF")
        self.resolve(peril, "ctrl+2", ["1,5"], "50", "loses 6 LF, burning")
        self.resolve(peril, "ctrl+3", [], "06", "loses 10 STA, in the water, drowning, no longer burning")
        self.remedy(peril, "Rescue", "recovering from drowning, no longer in the water, no longer drowning")
        self.resolve(peril, "ctrl+4", ["20", "2d4", "fever"], "41,1,2", "loses 3 LF, poisoned (fever)")
        self.resolve(peril, "ctrl+5", [], "", "starving")
        self.resolve(peril, "ctrl+0", ["d6"], "2", "loses 2 LF")
        self.resolve(peril, "Heal", ["1"], "", "gains 1 LF")
        self.resolve(peril, "Set", [None, None, "50"], "", "loses 5 AGI")
        self.resolve(peril, "Task", [], "21", "fails")
        self.resolve(peril, "Exert", ["2"], "", "loses 4 Fatigue")
        self.resolve(peril, "End Condition", ["poisoned"], "", "no longer poisoned (fever)")
        self.resolve(peril, "Note", ["<b>Dusk"], "", "<b>Dusk")
        self.resolve(peril, "Free Dice", ["4d6kh3"], "1 2 3 4", "comes to 9")
        self.survive(peril, "56/90", "60/70", "Starving", "20 minutes left", "comes to 9")
        peril.quit()

    def test_fifth_edition(self):
        peril = self.open("srd5", "add Kit hp=40")
        peril.key("ctrl+d")
        self.resolve(peril, "ctrl+1", ["20"], "3 4", "loses 7 HP, prone")
        self.resolve(peril, "ctrl+4", ["12", "1d6"], "11 5", "loses 5 HP")
        for number, result in zip("2356789", ("burning", "holding their breath", "starving", "thirsty", "in the cold", "in the heat",
                                              "in frigid water, no longer burning")):
            self.resolve(peril, f"ctrl+{number}", [], "", result)
        self.resolve(peril, "Acid Pool", [], "12 2", "loses 2 HP")
        self.survive(peril, "26/40", "In frigid water", "Prone")
        peril.quit()

    def test_a_bad_value_is_marked_and_resolves_nothing(self):
        peril = self.open("primoria", "add Kit lf=90 sta=70 agi=55")
        peril.key("Return")
        peril.expect("Height: A value is needed.")
        peril.type("-3")
        peril.key("Return")
        peril.expect("Height: Must be 0 or more, not -3.")
        peril.type("3")
        peril.fill("Modifier for Kit alone", "lots")
        peril.key("Return")
        peril.expect("“lots” is not a number.")
        self.assertEqual(len(peril.lines()), 1)

        peril.fill("Modifier for Kit alone", "65")
        peril.expect("no harm at once")
        self.assertEqual(peril.enter()["modifiers"], [{"id": 1, "modifier": 65}])
        peril.expect("loses 0–5 LF")
        self.assertEqual((peril.value("Height"), peril.value("Modifier for Kit alone")), ("3", ""))
