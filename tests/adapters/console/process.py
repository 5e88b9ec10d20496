"""`hotline` as a real process, with an embedded server of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

HOTLINE = [sys.executable, "-c", "from adapters.cli import main; main()"]
ROOT = Path(__file__).resolve().parents[3]


def environment(directory, **settings):
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith("HOTLINE_")
    }
    return {
        **inherited,
        "PYTHONPATH": str(ROOT),
        "HOTLINE_DATA_DIR": str(directory / "data"),
        **settings,
    }


class JsonConsole:
    def __init__(self, directory, *flags):
        self.process = subprocess.Popen(
            [*HOTLINE, "console", "--json", *flags],
            cwd=directory,
            env=environment(directory),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.__exit__(*error)

    def write(self, line):
        print(
            line if isinstance(line, str) else json.dumps(line), file=self.process.stdin, flush=True
        )

    def send(self, line=None, **fields):
        self.write(line or fields)
        messages = []
        while (message := json.loads(self.process.stdout.readline())) != {"done": True}:
            messages.append(message)
        return messages
