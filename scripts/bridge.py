"""Calls the browser's modules from Python, in one Node process that lasts as long as this one."""

import atexit
import json
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import playwright

WEB = Path(__file__).resolve().parents[1] / "engine/web"
# Playwright's wheel brings Node, so the tests need nothing but Python, and all run one version.
NODE = Path(playwright.__file__).with_name("driver") / ("node.exe" if os.name == "nt" else "node")


class JavaScriptError(Exception):
    """What a call threw, with its stack."""


@dataclass(frozen=True)
class Module:
    path: Path

    def call(self, name: str, *arguments: object) -> Any:
        """Awaits an exported function. Its arguments and its result travel as JSON."""
        node = _node()
        assert node.stdin and node.stdout
        print(json.dumps([self.path.as_uri(), name, arguments]), file=node.stdin, flush=True)
        line = node.stdout.readline()
        if not line:
            _node.cache_clear()
            raise JavaScriptError(f"Node ended with code {node.wait()} during {name}")
        reply = json.loads(line)
        if "error" in reply:
            raise JavaScriptError(reply["error"])
        return reply.get("result")


@cache
def _node() -> subprocess.Popen[str]:
    command = [NODE, Path(__file__).with_suffix(".js")]
    node = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )
    atexit.register(node.kill)
    return node
