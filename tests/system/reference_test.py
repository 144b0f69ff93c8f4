"""Checks splitctl against the independent cost model, on every measured profile and cellular trace,
and the adaptive policy against its yardstick.

usage: reference_test.py SPLITCTL SHARED_FOLDER
"""

import importlib
import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77
TOLERANCE = 1e-6


def random_graph(dice):
    names, layers = ["$input"], []
    for index in range(16):
        layers.append({"name": f"l{index}", "edge_latency_ms": dice.uniform(0, 60),
                       "cloud_latency_ms": dice.uniform(0, 5), "output_bytes": int(10 ** dice.uniform(2, 5.5)),
                       "inputs": dice.choices(names[-5:], k=dice.randint(1, 2))})
        names.append(f"l{index}")
    return {"input_bytes": 300_000, "layers": layers}


def main(splitctl, shared):
    if not (shared / "tools/reference.py").exists():
        print(f"skipped: there is no reference model or public data in {shared}")
        return SKIPPED
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(shared / "tools"))
    reference = importlib.import_module("reference")
    profiles = {path: json.loads(path.read_text()) for path in sorted(shared.glob("data/profiles/*.json"))}
    traces = sorted([*shared.glob("data/traces/mahimahi/*"), *shared.glob("data/traces/two_column/*")])
    differences = []

    def compare(expected, *arguments):
        command = [splitctl, *map(str, arguments), "--json"]
        got = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        for key, value in expected.items():
            differences.append(abs(got[key] - value))
            assert math.isclose(got[key], value, rel_tol=0, abs_tol=TOLERANCE), (command, key, got[key], value)

    for path, profile in profiles.items():
        for mbps in (0, 0.3, 5, 50, 5000):
            best = min(reference.cut_latency(profile, cut, mbps, 12) for cut in reference.ordered_cuts(profile))
            compare({"total_ms": best}, "solve", path, "--bandwidth", mbps, "--rtt", 12)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "graph.json"
        for seed in range(40):
            profile = random_graph(random.Random(seed))
            path.write_text(json.dumps(profile))
            for mbps in (0.5, 5, 50):
                best = reference.best_latency(profile, mbps, 12)
                compare({"total_ms": best}, "solve", path, "--bandwidth", mbps, "--rtt", 12)
    for trace_path in traces:
        trace = reference.Trace(trace_path)
        for path, profile in profiles.items():
            for policy, score in reference.Chain(profile, trace).baselines().items():
                options = f"--policy {policy} --load isolated --switch-ms 0".split()
                compare(vars(score), "replay", path, trace_path, *options)
    print(f"{len(differences)} figures agree; the largest difference is {max(differences):.2g}")
    return reference.main(["yardstick", splitctl])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
