#!/usr/bin/env python3
"""Writes the sample models and traces beside this file. README.md states the method."""

import json
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

BYTES_PER_VALUE = 4
Shape = tuple[int, ...]


@dataclass(frozen=True)
class Device:
    name: str
    flops: float
    bytes_per_s: float
    launch_ms: float

    def time_ms(self, operations: int, moved_bytes: int) -> float:
        """A roofline: whichever of arithmetic and memory takes longer, plus the launch."""
        return round(self.launch_ms + 1e3 * max(operations / self.flops, moved_bytes / self.bytes_per_s), 4)


EDGE = Device("modelled ARM board (12 GFLOP/s, 3 GB/s)", 12e9, 3e9, 0.03)
CLOUD = Device("modelled GPU instance (1 TFLOP/s, 150 GB/s)", 1e12, 150e9, 0.02)


def size_bytes(shape: Shape) -> int:
    return math.prod(shape) * BYTES_PER_VALUE


class Network:
    """Each method adds a layer after the last one, or after `source`, and returns its name."""

    def __init__(self) -> None:
        self.shapes: dict[str, Shape] = {"$input": (1, 3, 224, 224)}
        self.layers: list[dict[str, object]] = []
        self.last = "$input"

    def add(self, name: str, kind: str, inputs: list[str], shape: Shape, weights: int = 0, macs: int = 0) -> str:
        input_shapes = [self.shapes[source] for source in inputs]
        weight_bytes = weights * BYTES_PER_VALUE
        moved = sum(map(size_bytes, input_shapes)) + size_bytes(shape) + weight_bytes
        self.layers.append({
            "name": name,
            "edge_latency_ms": EDGE.time_ms(2 * macs, moved),
            "cloud_latency_ms": CLOUD.time_ms(2 * macs, moved),
            "output_bytes": size_bytes(shape),
            "inputs": inputs,
            "op": {"type": kind, "input_shapes": input_shapes, "output_shapes": [shape],
                   "weight_bytes": weight_bytes, "macs": macs},
        })
        self.shapes[name] = shape
        self.last = name
        return name

    @property
    def channels(self) -> int:
        return self.shapes[self.last][1]

    def conv(self, name: str, channels: int, kernel: int, stride: int = 1, *,
             padding: int | None = None, groups: int = 1, source: str = "") -> str:
        source = source or self.last
        _, in_channels, size, _ = self.shapes[source]
        size = (size + 2 * (kernel // 2 if padding is None else padding) - kernel) // stride + 1
        taps = channels * in_channels // groups * kernel * kernel
        return self.add(name, "Conv", [source], (1, channels, size, size), taps + channels, taps * size * size)

    def max_pool(self, name: str, kernel: int, padding: int = 0) -> str:
        size = (self.shapes[self.last][2] + 2 * padding - kernel) // 2 + 1
        return self.add(name, "MaxPool", [self.last], (1, self.channels, size, size))

    def global_pool(self) -> str:
        return self.add("avgpool", "GlobalAveragePool", [self.last], (1, self.channels, 1, 1))

    def dense(self, name: str, features: int) -> str:
        macs = math.prod(self.shapes[self.last]) * features
        return self.add(name, "Gemm", [self.last], (1, features), macs + features, macs)

    def residual(self, name: str, first: str, second: str) -> str:
        return self.add(name, "Add", [first, second], self.shapes[first])

    def classifier(self) -> None:
        for name, features in (("fc6", 4096), ("fc7", 4096), ("fc8", 1000)):
            self.dense(name, features)


def alexnet(net: Network) -> None:
    net.conv("conv1", 64, 11, 4, padding=2)
    net.max_pool("pool1", 3)
    net.conv("conv2", 192, 5)
    net.max_pool("pool2", 3)
    for number, channels in ((3, 384), (4, 256), (5, 256)):
        net.conv(f"conv{number}", channels, 3)
    net.max_pool("pool5", 3)
    net.classifier()


def vgg16(net: Network) -> None:
    for stage, (channels, count) in enumerate(((64, 2), (128, 2), (256, 3), (512, 3), (512, 3)), 1):
        for number in range(1, count + 1):
            net.conv(f"conv{stage}_{number}", channels, 3)
        net.max_pool(f"pool{stage}", 2)
    net.classifier()


def resnet(net: Network, blocks: tuple[int, ...], bottleneck: bool) -> None:
    net.conv("conv1", 64, 7, 2)
    net.max_pool("pool1", 3, padding=1)
    for stage, count in enumerate(blocks):
        width = 64 << stage
        for block in range(count):
            name, shortcut = f"res{stage + 2}{'abcdef'[block]}", net.last
            stride = 2 if stage > 0 and block == 0 else 1
            convs = [(width, 3, stride), (width, 3, 1)]
            if bottleneck:
                convs = [(width, 1, 1), (width, 3, stride), (4 * width, 1, 1)]
            for number, conv in enumerate(convs, 1):
                net.conv(f"{name}_conv{number}", *conv)
            main = net.last
            if net.shapes[shortcut] != net.shapes[main]:
                shortcut = net.conv(f"{name}_skip", net.channels, 1, stride, source=shortcut)
            net.residual(name, main, shortcut)
    net.global_pool()
    net.dense("fc", 1000)


def mobilenet_v2(net: Network) -> None:
    net.conv("conv1", 32, 3, 2)
    stages = ((1, 16, 1, 1), (6, 24, 2, 2), (6, 32, 3, 2), (6, 64, 4, 2), (6, 96, 3, 1), (6, 160, 3, 2), (6, 320, 1, 1))
    blocks = [(expansion, channels, stride if i == 0 else 1)
              for expansion, channels, count, stride in stages for i in range(count)]
    for number, (expansion, channels, stride) in enumerate(blocks, 1):
        name, shortcut = f"block{number}", net.last
        if expansion > 1:
            net.conv(f"{name}_expand", net.channels * expansion, 1)
        net.conv(f"{name}_depthwise", net.channels, 3, stride, groups=net.channels)
        main = net.conv(f"{name}_project", channels, 1)
        if net.shapes[shortcut] == net.shapes[main]:
            net.residual(name, main, shortcut)
    net.conv("conv2", 1280, 1)
    net.global_pool()
    net.dense("fc", 1000)


MODELS: dict[str, tuple[str, Callable[[Network], None]]] = {
    "alexnet": ("AlexNet", alexnet),
    "mobilenet_v2": ("MobileNetV2", mobilenet_v2),
    "resnet18": ("ResNet-18", lambda net: resnet(net, (2, 2, 2, 2), bottleneck=False)),
    "resnet50": ("ResNet-50", lambda net: resnet(net, (3, 4, 6, 3), bottleneck=True)),
    "vgg16": ("VGG-16", vgg16),
}

# The rates in Mbps that a link steps through in turn, and the range of seconds that it stays at each.
TRACES: dict[str, tuple[tuple[float, ...], tuple[int, int]]] = {
    "generated_4g_driving": ((16, 2.2, 9, 1.1, 4, 28, 2.0, 12, 1.3), (4, 7)),
    "generated_5g_walking": ((95, 30, 8, 45, 140, 14), (7, 15)),
    "generated_wifi_yard": ((38, 22, 9, 26, 3, 48), (8, 18)),
}


def profile_text(model: str, build: Callable[[Network], None]) -> str:
    net = Network()
    build(net)
    head = json.dumps({
        "format": "splitscope.profile", "version": 1, "model": model, "basis": "modelled",
        "edge_device": EDGE.name, "cloud_device": CLOUD.name, "input_bytes": size_bytes(net.shapes["$input"]),
    })
    layers = ",\n".join(f"  {json.dumps(layer)}" for layer in net.layers)
    return f'{head[:-1]},\n "layers": [\n{layers}\n]}}\n'


def trace_text(seed: str, rates: tuple[float, ...], stay_s: tuple[int, int]) -> str:
    rng = random.Random(seed)
    rows: list[str] = []
    level = math.log(rates[0])
    for rate in rates * 4:
        for _ in range(2 * rng.randint(*stay_s)):
            level += 0.45 * (math.log(rate) - level) + rng.gauss(0, 0.13)
            rows.append(f"{len(rows) / 2:g} {math.exp(level):.2f}\n")
    return "".join(rows)


def main() -> None:
    folder = Path(__file__).parent
    for name, (model, build) in MODELS.items():
        (folder / "models" / f"{name}.json").write_text(profile_text(model, build))
    for name, (rates, stay_s) in TRACES.items():
        (folder / "traces" / f"{name}.txt").write_text(trace_text(name, rates, stay_s))


if __name__ == "__main__":
    main()
