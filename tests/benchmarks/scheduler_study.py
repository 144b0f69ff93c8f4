"""Trains vLFS from five seeds, and judges each on workloads that it was never trained on.

usage: scheduler_study.py SPLITCTL [KERNEL_FILE...]
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

SPLITCTL, *KERNELS = sys.argv[1:]
BASELINES = ["drain", "round-robin", "quota", "slack"]


def splitctl(*arguments):
    command = [SPLITCTL, *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def judge(cases, schedulers, *options):
    names = [word for name in schedulers for word in ("--scheduler", name)]
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda case: splitctl("schedule", *case, *names, *options)["schedulers"], cases))


def spread(values):
    return " to ".join(dict.fromkeys(f"{value:.4g}" for value in (min(values), max(values))))


fresh = iter(random.sample(range(10**9), 1000))
groups = {"reference": [["reference", "--seed", next(fresh)] for _ in range(5)]}
for size in (2, 4, 8, 16):
    groups[f"mixes of {size}"] = [[f"mix:{size}", "--seed", next(fresh), "--duration-ms", 40, "--change-percent",
                                   80 * (case % 2)] for case in range(20)]
if KERNELS:
    groups["real kernels"] = [[path, "reference", "memory", "--duration-ms", 300, "--seed", next(fresh)]
                              for path in KERNELS]
with tempfile.TemporaryDirectory() as folder:
    policies = [f"{folder}/{seed}.json" for seed in range(1, 6)]
    for seed, policy in enumerate(policies, 1):
        trained = splitctl("train", "--seed", seed, "--output", policy)
        print(f"Seed {seed}: {trained['seconds']:.0f} s, to {trained['wait_ratio']:.4f} of quota's wait", flush=True)
    for group, cases in groups.items():
        print(group)
        baselines = judge(cases, BASELINES)
        learnt = [judge(cases, ["vlfs", "vlfs-online"], "--policy", policy) for policy in policies]
        for name in [*BASELINES, "vlfs", "vlfs-online"]:
            runs = [[case[name] for case in run] for run in ([baselines] if name in BASELINES else learnt)]
            ratios = [[own["mean_wait_us"] / base["quota"]["mean_wait_us"] for own, base in zip(run, baselines)]
                      for run in runs]
            line = (f"  {name}: {spread([statistics.geometric_mean(run) for run in ratios])} of quota's wait, at worst "
                    f"{max(map(max, ratios)):.3f}, longer in {sum(x > 1 for run in ratios for x in run)} of "
                    f"{len(runs) * len(cases)}")
            if group == "reference":
                for instance, key in ((1, "mean_wait_us"), (0, "utilization_percent")):
                    means = [statistics.fmean(case["instances"][instance][key] for case in run) for run in runs]
                    line += f"; {runs[0][0]['instances'][instance]['name']} {key} {spread(means)}"
            print(line)
