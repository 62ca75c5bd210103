"""A watch that is driven through the Language Server Protocol, as an editor drives it."""
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Callable

from loop import Watch
from rig import KATA


class Editor(Watch):
    def __init__(self, root: Path, pause: float, baseline: Callable[[], object], kata: Path = KATA) -> None:
        self.root, self.pause, self.baseline = root, pause, baseline
        self.process = subprocess.Popen([kata, "watch", "--lsp"], cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.send(id=1, method="initialize", params={"processId": os.getpid(), "capabilities": {}})
        self.send(method="initialized", params={})
        self.await_green()

    def send(self, **message: object) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        size = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(size))

    def next_verdict(self) -> str:
        while (message := self.receive()).get("method") != "kata/verdict":
            if message.get("method") == "kata/status" and message["params"].get("first_results"):
                self.first_results_at = time.perf_counter()
        return message["params"]["verdict"]

    def type_in(self, files: dict[str, str]) -> None:
        for path, text in files.items():
            if not (self.root / path).exists() or (self.root / path).read_text() != text:
                self.send(method="textDocument/didChange",
                          params={"textDocument": {"uri": (self.root / path).as_uri()}, "contentChanges": [{"text": text}]})
        time.sleep(self.pause)

    def tell_of_saving(self, files: dict[str, str]) -> None:
        for path in files:
            self.send(method="textDocument/didSave", params={"textDocument": {"uri": (self.root / path).as_uri()}})
