"""The agent as its users run it: each source of frames, each fault of the cloud and the link, and who may connect.

usage: faults_test.py PROGRAMS_FOLDER
"""

import json
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from rig import Relay, Rig, run, write_png

PROGRAMS = Path(sys.argv.pop(1))
PICTURES = 3


def setUpModule():
    global FOLDER, MODEL, PROFILE, LAYERS, EXPECTED
    FOLDER = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    MODEL, PROFILE = FOLDER / "model.onnx", FOLDER / "profile.json"
    (FOLDER / "frames").mkdir()
    for number in range(PICTURES):
        write_png(FOLDER / f"frames/frame{9 + number}.png", 96, number)
    agent = PROGRAMS / "splitscope-agent"
    run(agent, "generate", "resnet14", "--output", MODEL)
    run(agent, "profile", MODEL, "--threads", 1, "--runs", 1, "--frames", FOLDER / "frames/frame9.png",
        "--output", FOLDER / "half.json")
    run(agent, "join", FOLDER / "half.json", FOLDER / "half.json", "--output", PROFILE)
    LAYERS = len(json.loads(PROFILE.read_text())["layers"])
    with Rig(PROGRAMS, FOLDER, Relay()) as rig:
        lines = run(agent, "gateway", MODEL, "--profile", PROFILE, "--frames", FOLDER / "frames", *rig.common("dock"))
    EXPECTED = [json.loads(line) for line in lines.splitlines()]


class AgentTest(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.rig = self.enterContext(Rig(PROGRAMS, folder, Relay()))
        self.rig.link.shape(100)
        self.cloud = self.rig.cloud(MODEL)

    def gateway(self, *options, **more):
        return self.rig.gateway(MODEL, PROFILE, *options, **more)

    def check_answers(self, gateway):
        self.assertEqual([frame["frame"] for frame in gateway.results], list(range(len(gateway.results))))
        for frame in gateway.results:
            wanted = EXPECTED[frame["frame"] % PICTURES]["outputs"]["scores"]["data"]
            difference = max(abs(a - b) for a, b in zip(frame["outputs"]["scores"]["data"], wanted, strict=True))
            self.assertLess(difference, 1e-4 * max(map(abs, wanted)), frame["frame"])

    def refusal(self, program):
        self.assertEqual(program.process.wait(), 2)
        return "".join(iter(program.errors.get, None))

    def test_every_frame_gets_one_right_answer_through_every_fault(self):
        self.assertEqual([Path(frame["file"]).stem for frame in EXPECTED], ["frame9", "frame10", "frame11"])
        self.assertNotEqual(EXPECTED[0]["outputs"], EXPECTED[1]["outputs"])
        for policy in (["--policy", "fixed:4"], ["--edge-speed", 0.01, "--emulate-slowdown", 20]):
            gateway = self.gateway("--frames", FOLDER / "frames", "--count", 10**6, *policy)

            def reach(place):
                for _ in range(gateway.output.qsize()):
                    gateway.result()
                gateway.until(lambda frame: place == (
                    "edge" if frame["split"] == LAYERS else "cloud" if frame["outcome"] == "ok" else "both"))
            reach("cloud")
            self.cloud.kill()
            reach("edge")
            self.cloud = self.rig.cloud(MODEL, port=self.rig.port)
            reach("cloud")
            self.cloud.process.send_signal(signal.SIGSTOP)
            reach("edge")
            self.cloud.process.send_signal(signal.SIGCONT)
            reach("cloud")
            self.rig.link.shape(0)
            reach("edge")
            self.rig.link.shape(100)
            reach("cloud")
            self.rig.link.cut_after = 10_000
            self.cloud.hear("dock left")
            self.cloud.hear("dock joined")
            reach("cloud")
            self.assertEqual(gateway.stop(), 0)
            self.cloud.hear("dock left")
            gateway.rest()
            self.check_answers(gateway)
            self.assertGreaterEqual(gateway.summary()["resumed"], 2)

    def test_a_watched_folder_and_a_bad_file_in_it(self):
        (inbox := self.rig.folder / "in box").mkdir()
        gateway = self.gateway("--watch", inbox, "--policy", "cloud")
        gateway.hear("Running")
        shutil.copy(FOLDER / "frames/frame9.png", inbox / "一.PNG")
        shutil.copy(FOLDER / "frames/frame10.png", inbox / "two.part")
        (inbox / "two.part").rename(inbox / "two.png")
        self.assertEqual([gateway.result()["split"] for _ in range(2)], [0, 0])
        self.check_answers(gateway)
        (inbox / "torn.png").write_bytes((inbox / "two.png").read_bytes()[:999])
        self.assertIn("PNG cannot be read", gateway.result()["error"])
        shutil.copy(inbox / "two.png", inbox / "last.png")
        self.assertEqual(gateway.result()["outcome"], "ok")
        self.assertEqual(gateway.stop(), 1)

    def test_stale_frames_from_a_pipe_are_dropped_and_counted(self):
        for stale, frame_bytes in (("drop", 192), ("keep", 192), ("keep", 191)):
            gateway = self.gateway("--raw", "8x8", "--stale", stale, "--top", 1, "--policy", "edge",
                                   stdin=subprocess.PIPE)
            gateway.process.stdin.write(bytes(30 * frame_bytes))
            gateway.process.stdin.close()
            answered = gateway.rest()
            if frame_bytes == 191:
                self.assertEqual(len(answered), 29)
                self.assertIn("check the size given with --raw", self.refusal(gateway))
                continue
            self.assertEqual([frame["frame"] for frame in gateway.results], list(range(30)))
            self.assertEqual(answered[-1]["frame"], 29)
            self.assertEqual(gateway.summary()["dropped"], 30 - len(answered))
            self.assertEqual(len(answered) == 30, stale == "keep")

    def test_another_model_is_refused_by_its_hash(self):
        other = self.rig.folder / "other.onnx"
        run(self.rig.agent, "generate", "resnet14", "--seed", 2, "--output", other)
        self.assertIn("not measured on this file", self.refusal(self.rig.gateway(other, PROFILE, "--watch", FOLDER)))
        self.rig.cloud(other)
        self.assertIn("for another model", self.refusal(self.gateway("--watch", FOLDER)))

    def test_tensors_need_tls_and_the_right_roles(self):
        rig = self.rig
        plain = rig.start(rig.agent, "cloud", MODEL, "--listen", "tcp://0.0.0.0:0")
        self.assertIn("not encrypted", self.refusal(plain))
        self.assertIn("not a gateway's", self.refusal(self.gateway("--watch", FOLDER, holder="gpu")))
        posing = rig.start(rig.agent, "cloud", MODEL, "--listen", "tls://127.0.0.1:0", *rig.common("dock"))
        self.assertIn("not a cloud's", self.refusal(posing))

        # A gateway that is pointed at a recorder by mistake sends it no frame.
        viewer = rig.start(rig.splitctl, "record", "--listen", "tls://127.0.0.1:0", "--log", rig.folder / "log",
                           "--credentials", rig.folder / "fleet/viewer")
        rig.url = viewer.hear(r"tls://\S+")[0]
        gateway = self.gateway("--frames", FOLDER / "frames", "--policy", "cloud")
        gateway.hear("not a cloud's")
        self.assertEqual([frame["split"] for frame in gateway.rest()], [LAYERS] * PICTURES)
        self.assertEqual(gateway.summary()["sent_bytes"], 0)

    def test_settings_that_the_profile_does_not_cover_are_refused(self):
        self.assertIn("measured with mean 0", self.refusal(self.gateway("--watch", FOLDER, "--mean", 127,
                                                                        "--max-error", 0.1)))
        self.assertIn("one source of frames", self.refusal(self.gateway()))
        exists = self.rig.start(self.rig.agent, "profile", MODEL, "--output", PROFILE)
        self.assertIn("the file exists", self.refusal(exists))


unittest.main()
