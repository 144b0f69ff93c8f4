"""Measures splitscope-agent on ResNet-50 with random weights, over a shaped link, with the edge slowed by emulation.

usage: bench.py PROGRAMS_FOLDER [--photos FOLDER] [--trace FILE] [--keep FOLDER] [PART...]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "system/agent"))
from rig import Rig, edge_only_ms, open_link, run  # noqa: E402

SKIMAGE = Path("/usr/lib/python3/dist-packages/skimage/data")
PHOTOS = ["astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg"]


def median(frames, key="total_ms"):
    return statistics.median(frame[key] for frame in frames)


def prediction_error(frames):
    return statistics.median(abs(frame["predicted_ms"] / frame["total_ms"] - 1) for frame in frames
                             if frame["predicted_ms"])


class Bench:
    def __init__(self, rig, options):
        self.rig, self.options = rig, options
        self.model, self.profile = rig.folder / "resnet50.onnx", rig.folder / "resnet50.json"
        self.photos = rig.folder / "photos"
        if not self.profile.exists():
            from PIL import Image
            self.photos.mkdir()
            for photo in sorted(options.photos.iterdir()) if options.photos else [SKIMAGE / name for name in PHOTOS]:
                Image.open(photo).convert("RGB").save(self.photos / f"{photo.stem}.jpg", quality=92)
            run(rig.agent, "generate", "resnet50", "--output", self.model)
            print(run(rig.agent, "profile", self.model, "--threads", 1, "--frames", self.photos, "--most-frames", 5,
                      "--errors", "--check", 12, "--output", self.profile))
        self.layers = len(json.loads(self.profile.read_text())["layers"])
        self.slowdown = round(1000 / edge_only_ms(self.profile), 1)
        print(f"Over {rig.link.name}; the emulated edge is {self.slowdown} times slower than this machine")
        rig.cloud(self.model)

    def gateway(self, *options, count=10**6, profile=None):
        return self.rig.gateway(self.model, profile or self.profile, "--frames", self.photos, "--count", count,
                                "--top", 1, *options)

    def slow_gateway(self, *options, **more):
        return self.gateway("--emulate-slowdown", self.slowdown, *options, **more)

    def link(self):
        for mbps in (1, 2, 5, 10, 20, 50):
            self.rig.link.shape(mbps)
            uploads = self.gateway("--policy", "cloud", count=8).rest()
            idle = self.gateway("--policy", "edge", "--fps", 1, count=30)
            probed = idle.rest()
            share = idle.summary()["probe_bytes"] / (mbps * 125_000 * 30)
            print(f"{mbps} Mbps: uploads read {median(uploads[1:], 'link_mbps') / mbps:.3f} of it, probes "
                  f"{median(probed, 'link_mbps') / mbps:.3f}; probes used {share:.2%} with the one at the start")

    def fall(self):
        for turn in range(5):
            self.rig.link.shape(20)
            gateway = self.slow_gateway("--fps", 0.8)
            before = [gateway.result() for _ in range(8)]
            self.rig.link.shape(0.5)
            falling = gateway.until(lambda frame: frame["split"] == self.layers)
            local = [gateway.result() for _ in range(10 + 2 * turn)]
            stayed = sum(frame["split"] == self.layers for frame in local)
            self.rig.link.shape(20)
            start = time.monotonic()
            gateway.until(lambda frame: frame["split"] < self.layers)
            print(f"Edge-only at frame {len(falling)} after the fall and for {stayed} of the next {len(local)}, back "
                  f"after {time.monotonic() - start:.1f} s; median prediction error "
                  f"{prediction_error(before + falling + local):.1%}")
            gateway.stop()

    def codec(self):
        self.rig.link.shape(20)
        for name, codecs in (("fp32", []), ("fp32 with zstd", ["zstd"]), ("int8", ["int8"])):
            profile = json.loads(self.profile.read_text())
            for layer in profile["layers"]:
                layer["codecs"] = {key: cost for key, cost in layer.get("codecs", {}).items() if key in codecs}
            (path := self.rig.folder / "one_codec.json").write_text(json.dumps(profile))
            frames = self.slow_gateway("--keep-input-local", "--max-error", 0.01, count=30, profile=path).rest()[5:]
            print(f"Input kept, 20 Mbps, {name}: {median(frames):.0f} ms at split {frames[-1]['split']} as "
                  f"{frames[-1]['codec']}, {median(frames, 'bytes'):.0f} bytes; "
                  f"median prediction error {prediction_error(frames):.1%}")

    def trace(self):
        seconds = self.options.seconds
        packets = [0] * (10 * seconds)
        for line in self.options.trace.read_text().split():
            if int(line) // 100 < len(packets):
                packets[int(line) // 100] += 1
        rates = [count * 0.12 for count in packets]
        (path := self.rig.folder / "trace.csv").write_text(
            "time_s,mbps\n" + "".join(f"{step / 10},{rate:.2f}\n" for step, rate in enumerate(rates)))

        def play():
            start = time.monotonic()
            for step, rate in enumerate(rates):
                time.sleep(max(0, start + step / 10 - time.monotonic()))
                self.rig.link.shape(rate)
        for policy in ("adaptive", "threshold"):
            said = json.loads(run(self.rig.splitctl, "replay", self.profile, path, "--policy", policy, "--any-cut",
                                  "--edge-speed", 1 / self.slowdown, "--rtt", 1, "--period", 1250, "--json"))
            self.rig.link.shape(statistics.fmean(rates[:10]))
            gateway = self.slow_gateway("--policy", policy, "--fps", 0.8, count=int(seconds * 0.8))
            gateway.hear("Running")
            (player := threading.Thread(target=play)).start()
            frames = gateway.rest()
            player.join()
            print(f"{policy} on {seconds} s of {self.options.trace.name}: mean "
                  f"{statistics.fmean(frame['total_ms'] for frame in frames):.0f} ms, and {said['mean_ms']:.0f} in "
                  f"replay; {gateway.summary()['dropped']} dropped, and {said['dropped']}; "
                  f"median prediction error {prediction_error(frames):.1%}")

    def overhead(self):
        for model in (self.model, *self.options.model):
            profile = self.rig.folder / "tensors.json"
            whole = json.loads(run(self.rig.agent, "profile", model, "--output", profile, "--force", "--json"))
            overhead(self.rig, model, profile, max(30, round(600 / whole["model_ms"])))

    def migration(self):
        """At this machine's own speed and on a fast link, where 5 ms can be seen. Frames and commands take turns."""
        self.rig.link.shape(2000)
        for model in (self.model, *self.options.model):
            profile, inbox = self.rig.folder / "moving.json", Path(tempfile.mkdtemp(dir=self.rig.folder))
            run(self.rig.agent, "profile", model, "--threads", 1, "--output", profile, "--force")
            self.rig.cloud(model)
            recorder = self.rig.recorder(inbox / "log.jsonl")
            gateway = self.rig.gateway(model, profile, "--watch", inbox, "--top", 1, "--keep-input-local",
                                       "--edge-speed", 0.02)
            gateway.hear("Running")

            def frame():
                time.sleep(0.03)
                (inbox / "frame.jpg").write_bytes(min(self.photos.iterdir()).read_bytes())
                return gateway.result()
            split, pairs = frame()["split"], []
            for turn in range(200):
                run(*self.rig.link.edge, self.rig.splitctl, "control", *(["pin", split] if turn % 2 else ["edge"]),
                    "--connect", self.rig.report, "--gateway", "dock", "--yes")
                pairs.append((frame(), frame()))
                assert pairs[-1][0]["split"] == pairs[-1][1]["split"] and (pairs[-1][0]["split"] == split) == turn % 2
            usual = [median(later for _, later in pairs[side::2]) for side in (0, 1)]
            for place, name in enumerate(("first", "second")):
                over = statistics.quantiles((pair[place]["total_ms"] - usual[turn % 2]
                                             for turn, pair in enumerate(pairs)), n=100)
                print(f"{model.stem}: the {name} frame after a migration, over its usual {usual[0]:.1f} or "
                      f"{usual[1]:.1f} ms: p50 {over[49]:.2f} ms, p99 {over[98]:.2f} ms")
            print(f"Memory {gateway.memory_mb():.0f} MB, at most {gateway.memory_mb('VmHWM'):.0f} MB")
            gateway.stop()
            recorder.stop()
        self.rig.cloud(self.model)


def overhead(rig, model, profile, runs):
    """Edge-only, on a model that is held in pieces for a cloud that is out of reach."""
    (frames := rig.folder / "zeros").write_bytes(bytes(runs * json.loads(profile.read_text())["input_bytes"]))
    for threads in (1, 2):
        ratios = []
        for _ in range(5):
            plain = rig.start(rig.agent.with_name("splitscope-plain-runtime"), model, threads, runs,
                              stdin=subprocess.PIPE)
            plain_ms = float(plain.hear(r"median (.*)")[1])
            plain_mb = plain.memory_mb(), plain.memory_mb("VmHWM")
            plain.kill()
            gateway = rig.start(rig.agent, "gateway", model, "--profile", profile, "--cloud", rig.report, "--report",
                                rig.report, "--state", rig.folder / "overhead", "--threads", threads, "--top", 1,
                                "--keep-input-local", "--edge-speed", 0.1, "--raw", "tensors", "--frames", frames)
            ratios.append(median([gateway.result() for _ in range(runs - 2)]) / plain_ms)
            gateway_mb = gateway.memory_mb(), gateway.memory_mb("VmHWM")
            gateway.stop()
        print(f"{model.stem}, {threads} thread(s): {statistics.median(ratios):.3f} times the plain {plain_ms:.2f} ms "
              f"({min(ratios):.3f} to {max(ratios):.3f}); memory {gateway_mb[0]:.0f} MB against {plain_mb[0]:.0f}, "
              f"at most {gateway_mb[1]:.0f} against {plain_mb[1]:.0f}")


def main():
    parts = ["link", "fall", "codec", "overhead", "migration", "trace"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("programs", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--photos", type=Path, help="in place of those of python3-skimage")
    parser.add_argument("--trace", type=Path, help="a Mahimahi uplink, which the trace part needs")
    parser.add_argument("--model", type=Path, action="append", default=[], help="another, for overhead and migration")
    parser.add_argument("--seconds", type=int, default=120, help="of the trace")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the model and its profile between runs")
    options = parser.parse_intermixed_args()
    sys.stdout.reconfigure(line_buffering=True)
    with (tempfile.TemporaryDirectory() as scratch,
          Rig(options.programs, options.keep or Path(scratch), open_link()) as rig):
        bench = Bench(rig, options)
        for part in options.parts or (parts if options.trace else parts[:-1]):
            getattr(bench, part)()


if __name__ == "__main__":
    main()
