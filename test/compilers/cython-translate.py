"""Translates the modules named on stdin, and prints what Cython said and wrote, as JSON.

Each runs in a fork, which spares importing the compiler again.
"""
import json
import os
import re
import sys
import tempfile
from multiprocessing import get_context
from pathlib import Path

from Cython import Tempita
from Cython.Compiler import Main, ModuleNode, Optimize, Pipeline  # noqa: F401


def translate(job):
    os.chdir(job["folder"])
    source = Path(job["name"])
    if source.suffix not in (".pyx", ".py"):
        source.with_suffix("").write_text(Tempita.sub(source.read_text()))
        source = source.with_suffix("")
    output = source.with_suffix(".cpp")
    with tempfile.TemporaryFile("w+") as log:
        os.dup2(log.fileno(), 2)
        # A shared utility module keeps the memoryview code out of every translation.
        sys.argv = ["cython", "-3", "--cplus", "--shared=utility", "-I.", *job["flags"], "-o", str(output), str(source)]
        try:
            Main.main(command_line=1)
            ok = True
        except SystemExit as stop:
            ok = not stop.code
        except Exception as crash:
            print(f"Cython crashed on {source}: {crash!r}", file=sys.stderr)
            ok = False
        sys.stderr.flush()
        log.seek(0)
        code = output.read_text() if ok else ""
        return {
            "ok": ok,
            "log": log.read(),
            "gilChecks": code.count("if (unlikely(__Pyx_ErrOccurredWithGIL()))"),
            "swallowing": re.findall(r'__Pyx_WriteUnraisable\("([^"]+)"', code),
        }


with get_context("fork").Pool(maxtasksperchild=1) as pool:
    json.dump(pool.map(translate, json.load(sys.stdin), chunksize=1), sys.stdout)
