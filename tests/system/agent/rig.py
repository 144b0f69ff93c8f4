"""What the agent's system test and its benchmark share: a shaped link, and the two halves on either side of it."""

import json
import os
import queue
import re
import shutil
import socket
import struct
import subprocess
import threading
import time
import zlib
from pathlib import Path

PATIENCE_S = 120
CLOUD_ADDRESS = "10.213.0.2"


def run(*arguments, **options):
    done = subprocess.run([*map(str, arguments)], capture_output=True, text=True, **options)
    assert done.returncode == 0, (arguments, done.stderr)
    return done.stdout


def write_png(path, side, seed):
    """Gradients under a little noise, which compress about as a photograph does."""
    state, rows = seed + 1, bytearray()
    for y in range(side):
        rows.append(0)
        for x in range(side):
            state = state * 48271 % 2147483647
            rows += bytes((x * (c + seed) + y * (3 - c)) // 3 % 200 + (state >> 4 * c) % 12 for c in range(3))

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


class Namespaces:
    """Two network namespaces of its own, joined by a veth pair that tbf shapes on the way up."""

    name = "network namespaces with tbf"

    def __init__(self):
        self.edge, self.cloud = (["ip", "netns", "exec", f"splitscope-{side}-{os.getpid()}"] for side in "ec")
        self.host = CLOUD_ADDRESS
        try:
            run("ip", "netns", "add", self.edge[-1])
            run("ip", "netns", "add", self.cloud[-1])
            run(*self.edge, *"ip link add wire type veth peer name wire netns".split(), self.cloud[-1])
            for side, address in ((self.edge, "10.213.0.1"), (self.cloud, CLOUD_ADDRESS)):
                run(*side, "ip", "address", "add", f"{address}/30", "dev", "wire")
                run(*side, *"ip link set wire up".split())
                run(*side, *"ip link set lo up".split())
            self.shape(20)
        except AssertionError:
            self.close()
            raise

    def reach(self, port):
        return port

    def shape(self, mbps):
        # A queue of 150 kB, as a modem has, whatever the rate. At 0, too little passes to finish a packet.
        burst = max(3100, round(mbps * 125))
        run(*self.edge, *f"tc qdisc replace dev wire root tbf rate {max(8, round(mbps * 1e6))}bit".split(),
            "burst", burst, "limit", 150_000)
        # tbf has set its timer by the old rate, and looks again only when a packet comes.
        run(*self.edge, "bash", "-c", f"echo >/dev/udp/{CLOUD_ADDRESS}/9")

    def close(self):
        for side in (self.edge, self.cloud):
            subprocess.run(["ip", "netns", "delete", side[-1]], capture_output=True)


class Relay:
    """For those without root: it passes bytes on over loopback, no faster on the way up than it is told."""

    name = "a shaping relay on loopback"

    def __init__(self):
        self.edge = self.cloud = []
        self.host = "127.0.0.1"
        self.mbps = 20
        self.cut_after = None
        self.listener = socket.socket()
        self.listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
        self.listener.bind((self.host, 0))
        self.listener.listen()
        threading.Thread(target=self.accept, daemon=True).start()

    def reach(self, port):
        self.target = port
        return self.listener.getsockname()[1]

    def shape(self, mbps):
        self.mbps = mbps

    def accept(self):
        while True:
            gateway = self.listener.accept()[0]
            try:
                cloud = socket.create_connection((self.host, self.target))
            except OSError:
                gateway.close()
                continue
            for ends in ((gateway, cloud, True), (cloud, gateway, False)):
                ends[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink, is_up):
        free_at = 0
        try:
            while data := source.recv(max(1500, int(self.mbps * 125)) if is_up else 65536):
                while is_up and self.mbps == 0:
                    time.sleep(0.01)
                if is_up:
                    free_at = max(free_at, time.monotonic() - 0.001) + len(data) / (self.mbps * 125_000)
                    time.sleep(max(0, free_at - time.monotonic()))
                if is_up and self.cut_after is not None:
                    self.cut_after -= len(data)
                    if self.cut_after < 0:
                        self.cut_after = None
                        break
                sink.sendall(data)
        except OSError:
            pass
        for end in (source, sink):
            try:
                end.shutdown(socket.SHUT_RDWR)
            except OSError:
                pass

    def close(self):
        pass


def open_link():
    if os.geteuid() == 0 and shutil.which("tc") and not os.environ.get("SPLITSCOPE_RELAY"):
        try:
            return Namespaces()
        except AssertionError as refusal:
            print(f"No namespaces here: {refusal}")
    return Relay()


class Program:
    """It runs in the background, with what it prints in two queues of lines."""

    def __init__(self, *arguments, stdin=subprocess.DEVNULL):
        self.process = subprocess.Popen([*map(str, arguments)], stdin=stdin, stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE)
        self.output, self.errors = queue.Queue(), queue.Queue()
        self.said, self.results = [], []
        for stream, lines in ((self.process.stdout, self.output), (self.process.stderr, self.errors)):
            threading.Thread(target=self.collect, args=(stream, lines), daemon=True).start()

    @staticmethod
    def collect(stream, lines):
        with stream:
            for line in stream:
                lines.put(line.decode())
        lines.put(None)

    def hear(self, pattern):
        while (line := self.errors.get(timeout=PATIENCE_S)) is not None:
            self.said.append(line)
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"it ended without saying {pattern}: {self.said}")

    def result(self):
        """The next frame that was not dropped, or None at the end."""
        while (line := self.output.get(timeout=PATIENCE_S)) is not None:
            self.results.append(json.loads(line))
            if self.results[-1]["outcome"] != "dropped":
                return self.results[-1]
        return None

    def until(self, condition):
        """The frames up to the first that meets the condition."""
        frames, deadline = [], time.monotonic() + PATIENCE_S
        while not frames or not condition(frames[-1]):
            frames.append(self.result())
            assert frames[-1] and time.monotonic() < deadline, (frames[-3:], list(self.errors.queue))
        return frames

    def rest(self):
        return list(iter(self.result, None))

    def summary(self):
        return json.loads(self.hear(r"^\{.*")[0])

    def memory_mb(self, field="VmRSS"):
        return int(re.search(field + r":\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1000

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE_S)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Rig:
    """A cloud and gateways under TLS, on a link. Records go to each side's own loopback."""

    def __init__(self, programs, folder, link):
        self.agent, self.splitctl = programs / "splitscope-agent", programs / "splitctl"
        self.folder, self.link, self.started = folder, link, []
        run(self.splitctl, "credentials", folder / "fleet", "--host", link.host, "--cloud", "gpu", "--watch", "viewer",
            "--gateway", "dock", "--gateway", "yard")
        # Bound and not listening, so that records with nowhere to go reach no other program.
        self.nowhere = socket.socket()
        self.nowhere.bind(("127.0.0.1", 0))
        self.report = f"tcp://127.0.0.1:{self.nowhere.getsockname()[1]}"

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        for program in self.started:
            program.kill()
        self.nowhere.close()
        self.link.close()

    def start(self, *arguments, **options):
        self.started.append(Program(*arguments, **options))
        return self.started[-1]

    def common(self, holder):
        return ["--credentials", self.folder / "fleet" / holder, "--threads", 1, "--report", self.report,
                "--state", self.folder / f"state{os.urandom(4).hex()}"]

    def cloud(self, model, *options, port=0):
        program = self.start(*self.link.cloud, self.agent, "cloud", model, "--listen",
                             f"tls://{self.link.host}:{port}", *self.common("gpu"), *options)
        self.port = int(program.hear(r"Serving .*:(\d+)")[1])
        self.url = f"tls://{self.link.host}:{self.link.reach(self.port)}"
        return program

    def gateway(self, model, profile, *options, holder="dock", **more):
        return self.start(*self.link.edge, self.agent, "gateway", model, "--profile", profile, "--cloud", self.url,
                          "--json", *self.common(holder), *options, **more)

    def recorder(self, log):
        program = self.start(*self.link.edge, self.splitctl, "record", "--listen", "127.0.0.1:0", "--log", log)
        self.report = program.hear(r"tcp://\S+")[0]
        return program


def edge_only_ms(profile):
    return sum(layer["edge_latency_ms"] for layer in json.loads(profile.read_text())["layers"])
