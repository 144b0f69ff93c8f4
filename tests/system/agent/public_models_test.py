"""Verifies every cut of the public models, where they are at hand.

usage: public_models_test.py PROGRAMS_FOLDER
"""

import json
import sys
from pathlib import Path

from rig import run

SKIPPED = 77

models = sorted((Path(__file__).resolve().parents[4] / "shared/data/models").glob("*.onnx"))
for model in models:
    shape = ["--shape", "1x3x320x320"] if "dynamic" in model.name else []
    verdict = json.loads(run(Path(sys.argv[1]) / "splitscope-agent", "verify", model, "--threads", 1, "--json", *shape))
    print(model.name, verdict)
    assert verdict["cuts"] > 20 and verdict["max_relative_error"] <= 1e-4
sys.exit(0 if models else SKIPPED)
