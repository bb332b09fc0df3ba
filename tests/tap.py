"""Runs the unittest module FOLDER/test_NAME.py, given as FOLDER/NAME, and reports it in TAP for meson."""
import importlib
import sys
import unittest
from pathlib import Path

folder, name = sys.argv[1].split("/")
sys.path.insert(0, str(Path(__file__).parent / folder))
suites = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(f"test_{name}"))
tests = [test for suite in suites for test in suite if all(word in test.id() for word in sys.argv[2:])]

print(f"1..{len(tests)}")
for number, test in enumerate(tests, 1):
    result = unittest.TestResult()
    test.run(result)
    skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
    print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} {test.id()}{skip}", flush=True)
    for _, trace in result.errors + result.failures:
        print(trace, file=sys.stderr, flush=True)
