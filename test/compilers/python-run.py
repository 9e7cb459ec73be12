"""Runs the modules named on stdin uncompiled, each in a fork, and prints what its `run()` gave, as JSON."""
import importlib
import json
import os
import sys
from multiprocessing import get_context


def interpret(job):
    sys.path.insert(0, job["folder"])
    sys.stdout = open(os.devnull, "w")
    try:
        module = importlib.import_module(job["name"].removesuffix(".py").replace("/", "."))
    except Exception as error:
        return {"ok": False, "result": repr(error)}
    try:
        return {"ok": True, "result": repr(module.run())}
    except Exception as error:
        return {"ok": True, "result": type(error).__name__}


with get_context("fork").Pool(maxtasksperchild=1) as pool:
    json.dump(pool.map(interpret, json.load(sys.stdin), chunksize=1), sys.stdout)
