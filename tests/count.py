"""Prints "N passed, N failed" for a meson test log. A program that fails with no failed case counts as one."""
import json
import re
import sys

passed = failed = 0
with open(sys.argv[1], encoding="utf-8") as log:
    for program in map(json.loads, log):
        output = program.get("stdout", "")
        passed += len(re.findall(r"^ok (?!.*# SKIP)", output, re.MULTILINE))
        failed += max(len(re.findall(r"^not ok ", output, re.MULTILINE)), program["result"] not in ("OK", "SKIP"))
print(f"{passed} passed, {failed} failed")
