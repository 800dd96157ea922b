"""Runs the real program on a terminal, and presses Ctrl+C. Its path is the first argument."""

import json
import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROGRAM = sys.argv.pop(1)
VARY = "endless.json month --vary /attributes/power/default --from 1 --to 2 --metric a_1.power --jobs 1"
COMMANDS = [
    "run endless.json month --trace kept.txt",
    "test endless.json --junit kept.txt",
    "why endless.json month a_1.power",
    "batch endless.json month --runs 1 --jobs 1 --csv kept.txt",
    "diff endless.json changed.json --jobs 1",
    f"sweep {VARY}",
    f"solve {VARY} --goal 1.5",
]
EARLIER_OUTPUT = {"run": '{"id":1}', "test": '<?xml version="1.0"?><testsuites/>', "batch": "seed,end"}


def endless(power):
    """It would take days. Its steps are slow and have no events, so counting those would never notice a Ctrl+C."""
    line = {"do": "add_tag", "tag": "t", "source": "a_1", "targets": "allies", "when": "each.power < 0", "every": 0.001}
    month = {"duration": 2592000, "actors": [{"id": "a", "count": 5000}], "script": [line]}
    return {"format": 1, "tags": {"t": ""}, "attributes": {"power": {"default": power}}, "scenarios": {"month": month}}


class InterruptTest(unittest.TestCase):
    def test_a_long_job_shows_progress_and_stops_with_its_output_as_it_was(self):
        # Side by side, since each waits half a second before it draws.
        with ThreadPoolExecutor(len(COMMANDS)) as threads:
            for command, outcome in [(each, threads.submit(self.try_command, each)) for each in COMMANDS]:
                with self.subTest(command):
                    outcome.result()

    def try_command(self, command):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "endless.json").write_text(json.dumps(endless(1)))
            Path(folder, "changed.json").write_text(json.dumps(endless(2)))
            earlier = EARLIER_OUTPUT.get(command.split()[0], "")
            Path(folder, "kept.txt").write_text(earlier)
            self.interrupt(command, folder)
            self.assertEqual(Path(folder, "kept.txt").read_text(), earlier)
            self.assertEqual(sorted(os.listdir(folder)), ["changed.json", "endless.json", "kept.txt"])

    def interrupt(self, command, folder):
        screen, terminal = pty.openpty()
        with subprocess.Popen([PROGRAM, *command.split()], cwd=folder, stderr=terminal) as job:
            try:
                shown = b""
                while b"] 0% " not in shown:
                    self.assertTrue(select.select([screen], [], [], 60)[0], shown)
                    shown += os.read(screen, 200)
                job.send_signal(signal.SIGINT)
                self.assertEqual(job.wait(60), 130)
            finally:
                job.kill()
                os.close(screen)
                os.close(terminal)


if __name__ == "__main__":
    unittest.main()
