"""Seeded logs and issues for speed.py. Times, addresses, ids, sizes and counters vary from line to line."""

# ruff: noqa: E501  (log lines are as long as programs print them)

import random
import re
import string
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Log(NamedTuple):
    chatter: str
    fault: str
    cause: str


KERNEL = Log(
    """\
[UFW BLOCK] IN=enp5s0 OUT= MAC={x12} SRC=192.0.2.{n2} DST=192.0.2.1 LEN={n3} TOS=0x00 TTL={n2} ID={n5} PROTO=TCP SPT={n5} DPT={n4}
audit: type=1400 audit({n10}.{n3}:{n4}): apparmor="STATUS" operation="profile_replace" name="snap.{word}" pid={n6} comm="apparmor_parser"
docker0: port {n1}(veth{x7}) entered blocking state
docker0: port {n1}(veth{x7}) entered forwarding state
veth{x7}: entered promiscuous mode
eth0: renamed from veth{x7}
usb {n1}-{n1}: new high-speed USB device number {n2} using xhci_hcd
usb {n1}-{n1}: New USB device found, idVendor={x4}, idProduct={x4}, bcdDevice= {n1}.{n2}
usb {n1}-{n1}: USB disconnect, device number {n2}
EXT4-fs (nvme0n1p{n1}): mounted filesystem {x8}-{x4}-{x4}-{x4}-{x12} r/w with ordered data mode. Quota mode: none.
wlp4s0: authenticate with {x2}:{x2}:{x2}:{x2}:{x2}:{x2}
wlp4s0: RX AssocResp from {x2}:{x2}:{x2}:{x2}:{x2}:{x2} (capab=0x{x3} status=0 aid={n2})
perf: interrupt took too long ({n4} > {n4}), lowering kernel.perf_event_max_sample_rate to {n5}
loop{n2}: detected capacity change from 0 to {n6}
pci 0000:{x2}:00.{n1}: BAR {n1} [mem 0x{x10}-0x{x10} 64bit pref]
amdgpu 0000:03:00.0: amdgpu: ring comp_1.{n1}.0 uses VM inv eng {n2} on hub 0
amdgpu 0000:03:00.0: amdgpu: SMU is resumed successfully!
amdgpu 0000:03:00.0: amdgpu: RAS: optional ras ta ucode is not available
amdgpu: Freeing queue vital buffer 0x{x12}, queue evicted
[drm] PCIE GART of 512M enabled (table at 0x{x16}).""",
    """\
amdgpu 0000:03:00.0: amdgpu: MES failed to respond to msg=REMOVE_QUEUE
amdgpu 0000:03:00.0: amdgpu: failed to remove hardware queue from MES, doorbell=0x1002
amdgpu 0000:03:00.0: amdgpu: MES might be in unrecoverable state, issue a GPU reset""",
    "driver.mes-hang",
)

HIP = Log(
    """\
:3:hip_device_runtime.cpp   :657 : {us} \x1b[32m hipGetDevice ( 0x{x12} ) \x1b[0m
:3:hip_device_runtime.cpp   :669 : {us} hipGetDevice: Returned hipSuccess : 0
:3:hip_memory.cpp           :756 : {us} \x1b[32m hipMalloc ( 0x{x12}, {n7} ) \x1b[0m
:3:hip_memory.cpp           :758 : {us} hipMalloc: Returned hipSuccess : 0x{x12}: duration: {n3} us
:3:rocdevice.cpp            :2411: {us} Device=0x{x8}, freeMem_ = 0x{x9}
:3:hip_memory.cpp           :1543: {us} \x1b[32m hipMemcpyAsync ( 0x{x12}, 0x{x12}, {n5}, hipMemcpyHostToDevice, stream:0x{x8} ) \x1b[0m
:3:hip_stream.cpp           :384 : {us} \x1b[32m hipStreamSynchronize ( stream:0x{x8} ) \x1b[0m
:3:hip_stream.cpp           :385 : {us} hipStreamSynchronize: Returned hipSuccess :
:3:hip_module.cpp           :812 : {us} \x1b[32m hipLaunchKernel ( 0x{x12}, ({n3},1,1), (256,1,1), 0x{x12}, 0, stream:0x{x8} ) \x1b[0m
:3:hip_module.cpp           :813 : {us} hipLaunchKernel: Returned hipSuccess :
:3:rocvirtual.cpp           :731 : {us} Arg{n1}:   = ptr:0x{x12} obj:[0x{x12}-0x{x12}]
:3:rocvirtual.cpp           :3033: {us} ShaderName : _ZN2at6native{n2}{word}_{word}_kernelILi4EEvT0_
:4:command.cpp              :347 : {us} Command (KernelExecution) enqueued: 0x{x12}
:4:rocvirtual.cpp           :898 : {us} HWq=0x{x12}, Dispatch Header = 0x{x3} (type=2, barrier=1, acquire=1, release=1), grid=[{n5}, 1, 1], kernarg_address=0x{x12}
:4:rocvirtual.cpp           :571 : {us} Host wait on completion_signal=0x{x12}""",
    """\
:1:hip_fatbin.cpp           :736 : {us} Cannot find CO in the bundle /opt/venv/lib/libtorch_hip.so for ISA: amdgcn-amd-amdhsa--gfx1102
:3:hip_module.cpp           :813 : {us} hipLaunchKernel: Returned hipErrorInvalidDeviceFunction :""",
    "arch.missing-code-object",
)

APPLICATION = Log(
    """\
time={iso} level=INFO source=server.go:{n3} msg="system memory" total="62.4 GiB" free="{n2}.{n1} GiB" free_swap="{n1}.{n1} GiB"
time={iso} level=DEBUG source=sched.go:{n3} msg="context for request finished" model=/models/blobs/sha256-{x64}
[GIN] {day} - {clock} | 200 | {n3}.{n6}ms | 192.0.2.{n2} | POST "/api/{word}"
llama_model_loader: - kv {n2}: general.{word} u32 = {n4}
slot update_slots: id {n1} | task {n5} | prompt processing progress, n_past = {n4}, n_tokens = {n3}, progress = 0.{n6}
INFO 06-11 {clock} [loggers.py:123] Engine 000: Avg prompt throughput: {n3}.{n1} tokens/s, Running: {n2} reqs, GPU KV cache usage: {n2}.{n1}%
INFO 06-11 {clock} [logger.py:41] Received request chatcmpl-{id}: prompt: '{word} {word} {word}', max_tokens={n4}
INFO:     192.0.2.{n2}:{n5} - "POST /v1/chat/completions HTTP/1.1" 200 OK
{n2}%|███████▌  | {n2}/100 [00:{n2}<00:{n2}, {n1}.{n2}it/s]
[rank{n1}]: step {n6} | loss {n1}.{n4} | lr {n1}.{n2}e-05 | grad_norm {n1}.{n3} | {n3} ms
MIOpen(HIP): Info [FindSolutionImpl] ConvBinWinogradRxSf2x3 (not searchable), workspace {n7}
Requested to load {word}
loaded completely {n5}.{n4} {n4}.{n6} True
Prompt executed in {n2}.{n2} seconds""",
    """\
rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1103""",
    "arch.rocblas-tensile-missing",
)

LOGS = {"kernel log": KERNEL, "HIP trace": HIP, "application log": APPLICATION}

_SLOT = re.compile(r"\{(\w+)\}")
_WORDS = ("attention", "block", "chat", "copy", "embed", "fill", "generate", "index", "layer", "norm", "reduce", "tags")


class _Writer:
    """Fills a template: `{n4}` is up to four random digits, `{x12}` twelve of hex, and `{id}` is neither."""

    def __init__(self, seed: int) -> None:
        self._random, self._now = random.Random(seed), datetime(2025, 6, 11, tzinfo=UTC)

    def lines(self, templates: str, prefix: str) -> list[Callable[[], str]]:
        return [self._line(prefix + template) for template in templates.split("\n")]

    def _line(self, template: str) -> Callable[[], str]:
        form, values = _SLOT.sub("{}", template) + "\n", [self._value(slot) for slot in _SLOT.findall(template)]
        return lambda: form.format(*[value() for value in values])

    def _value(self, slot: str) -> Callable[[], object]:
        choose = self._random
        if slot[0] in "nx":
            width = int(slot[1:])
            if slot[0] == "n":
                return lambda: int(choose.random() * 10**width)
            return lambda: f"{choose.getrandbits(4 * width):x}".zfill(width)
        return {
            "word": lambda: choose.choice(_WORDS),
            "id": lambda: "".join(choose.choices(string.ascii_letters + string.digits, k=24)),
            "us": lambda: f"{int(self._tick().timestamp() * 1e6) % 10**12} us: [pid:48211 tid:0x7f5681dfb6c0]",
            "day": lambda: self._now.date(),
            "clock": lambda: self._tick().isoformat()[11:19],
            "iso": lambda: self._tick().isoformat(timespec="milliseconds")[:23] + "Z",
            "dmesg": lambda: self._tick().isoformat(timespec="microseconds").replace(".", ","),
        }[slot]

    def _tick(self) -> datetime:
        self._now += timedelta(0, 0, self._random.getrandbits(17))
        return self._now


def log_lines(log: Log, size: int, seed: int = 0) -> Iterator[str]:
    """Yield about `size` characters, with the fault once, 70% of the way in."""
    writer, choose = _Writer(seed), random.Random(seed).choice
    # As `dmesg -x --time-format iso` prints it, which is the form that node-scraper collects.
    prefix = "kern  :info  : {dmesg} " if log is KERNEL else ""
    written, chatter, fault = 0, writer.lines(log.chatter, prefix), writer.lines(log.fault, prefix)
    while written < size:
        if fault and written > size * 0.7:
            yield from (line() for line in fault)
            fault = []
        yield (text := choose(chatter)())
        written += len(text)


def _corpus_bodies(seed: int) -> list[str]:
    bodies = [file.read_text("utf-8").split("\n---\n", 1)[1] for file in sorted(ROOT.glob("corpus/*/*.md"))]
    random.Random(seed).shuffle(bodies)
    return bodies


def issue(size: int, seed: int) -> str:
    """A report from the corpus, grown as long issues are: by pasted logs, a third from each of the three."""
    text = _corpus_bodies(seed)[0]
    share = (size - len(text)) // len(LOGS)
    for name, log in LOGS.items():
        text += f"\n<details><summary>{name}</summary>\n\n```\n{''.join(log_lines(log, share, seed))}```\n</details>\n"
    return text


def dense_issue(size: int, seed: int) -> str:
    """The worst case: dozens of reports run together, so that nearly every line is prose or an error."""
    return "\n".join(_corpus_bodies(seed))[:size]
