"""See scripts/screenshots."""
import sys

from driver import Peril

peril = Peril().start()
peril.click("Example: Primoria")
peril.expect("Controlled fall")
peril.resize(1290, 830)
peril.key("alt+3", "alt+4")
peril.type("19")
peril.screenshot(f"{sys.argv[1]}/light.png")
peril.close()

peril = Peril(ADW_DEBUG_COLOR_SCHEME="prefer-dark").start()
peril.click("Example: ZeFRS")
peril.expect("Turns stunned")
peril.resize(1290, 830)
peril.key("alt+0", "ctrl+d", "ctrl+2")
peril.click("Stays in it")
peril.type("8")
peril.key("Return")
peril.expect("Roll the Rest", "unaided")
peril.screenshot(f"{sys.argv[1]}/dark.png")
peril.close()
