"""Past each stated limit there is a quick refusal that names it, under a cap on time and memory."""
import resource
from pathlib import Path

from terminal import CLI, TerminalTest

SANITIZED = b"__asan_init" in Path(CLI).read_bytes()


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (20 if SANITIZED else 3,) * 2)
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (400 << 20,) * 2)


class Limits(TerminalTest):
    def setUp(self):
        super().setUp()
        self.environment["ASAN_OPTIONS"] = "hard_rss_limit_mb=600:quarantine_size_mb=16:exitcode=99"
        self.begin()

    def refuse(self, *words, **options):
        super().refuse(*words, preexec_fn=cap, **options)

    def test_party(self):
        sheet = self.home / "army.csv"
        sheet.write_text("name,lf,sta,agi\n" + "".join(f"Guard {i},9,9,9\n" for i in range(499)))
        self.succeed("import", sheet)
        self.refuse("500 characters", "duplicate", "Joe")
        sheet.write_text("name,lf,sta,agi\n" + "x,9,9,9\n" * 1_000_000)
        self.refuse("500 rows", "import", sheet)
        sheet.write_text("name,lf,sta,agi\n" + "," * 10_000_000)
        self.refuse("1,024 columns", "import", sheet)
        self.refuse("16 MiB", "import", "/dev/zero")

    def test_texts_and_numbers(self):
        self.succeed("do", "note", "text=" + "é" * 20_000)
        self.refuse("20000 characters", "do", "note", "text=" + "é" * 20_001)
        self.refuse("200 characters", "edit", "Joe", "--name", "é" * 201)
        self.refuse("1,000,000", "do", "fall", "Joe", "height=" + "9" * 100_000)
        self.refuse("1,000,000", "advance", "1000001d")

    def test_dice(self):
        self.succeed("do", "roll", "dice=" + "(" * 32 + "1000d1000" + ")" * 32)
        self.refuse("32 deep", "do", "roll", "dice=" + "(" * 3000)
        self.refuse("1,000 dice", "do", "roll", "dice=1001d6")
        self.refuse("1,000 sides", "do", "roll", "dice=d1001")
        self.refuse("4,000 characters", "do", "roll", "dice=" + "1+" * 50_000 + "1")
        self.refuse("Too many outcomes", "odds", "hurt", "Joe", "amount=1000d1000kh999")

    def test_long_advances(self):
        self.succeed("edit", "Joe", "lf=1000000")
        self.succeed("do", "choking-smoke", "Joe")
        self.refuse("10,000 rolls", "advance", "1y")
        self.succeed("batch", input="undo\ndo fire Joe volume=0.1 ignition=0 stays=yes")
        self.refuse("200,000 steps", "advance", "1y")
        self.refuse("Too many outcomes", "odds", "choking-smoke", "Joe", "--after", "1y")

    def test_lines(self):
        text = self.file.read_text()
        self.file.write_text(text + "x" * (17 << 20) + "\n")
        self.refuse("Line 3 is longer than the limit of 16 MiB", "show")
        self.file.write_text(text.replace('"after":{', '"after":{"x":' + "[" * 1_000_000))
        self.refuse("64 levels", "show")
