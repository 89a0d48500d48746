"""A machine in a folder: its /sys and /dev, and programs that print what real ones printed."""

import os
import re
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from tests.shared import ROOT
from triagebot.catalog.load import load_catalog
from triagebot.collect.machine import Machine

_TOOLS = "cat grep ls id sort tail env find sleep uname"
# Runs the catalog's real commands, on the files of this machine. Root may write anything, so -x stands for -w.
_SHELL = """
script=$(printf %s "$2" |
    {sed} -E 's#([ (])/(dev/kfd|dev/dri|dev/dx|proc|sys|etc|opt|usr|sbin)#\\1{root}/\\2#g; s#\\[ -w#[ -x#')
{sh} -c "$script" 2>&1 | {sed} 's#{root}##g'
"""


def case(name):
    """The body of a report in the corpus."""
    return (ROOT / "corpus" / f"{name}.md").read_text(encoding="utf-8").split("\n---\n", 1)[1]


def logged(name):
    """The code blocks of a report in the corpus."""
    return "".join(re.findall(r"^```\w*\n(.*?)^```", case(name), re.M | re.S))


def example(probe, containing):
    """Real output, from the catalog's examples of a probe."""
    return next(each.example for each in load_catalog().probes[probe].outcomes if containing in each.example)


class Bench:
    def __init__(self, base):
        self.base = Path(base)
        self.root, self.bin, self.folder = (self.base / name for name in ("root", "bin", "work"))
        self.home = self.base / "people" / "ottoline"
        for folder in (self.root, self.bin, self.folder, self.home):
            folder.mkdir(parents=True)
        for tool in _TOOLS.split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.script("sh", _SHELL.format(root=self.root, sed=shutil.which("sed"), sh=shutil.which("sh")))
        self.write("etc/os-release", 'PRETTY_NAME="Ubuntu 24.04.3 LTS"\n')
        variables = {"PATH": str(self.bin), "USER": "ottoline"}
        self.machine = Machine(
            False, "6.17.0-40-generic", variables, self.folder, self.home, "zanzibar", None, self.root
        )
        self.prints("uname", self.machine.release)

    def windows(self, adapters, events=""):
        """Programs are found as on Windows, though shell scripts stand in for them."""
        self.change(windows=True, release="10.0.26100")
        self.set(LOCALAPPDATA=self.home / "AppData/Local", APPDATA=self.home / "AppData/Roaming")
        answers = {
            "*PNPDeviceID*": adapters,
            "*Get-WinEvent*": events,
            "*where*": r"C:\Windows\System32\amdhip64_7.dll",
        }
        self.answers("powershell.exe", answers)
        self.prints("cmd.exe", example("gpu-variables", "No GPU"))

    def change(self, **changes):
        self.machine = replace(self.machine, **changes)

    def set(self, **variables):
        self.change(variables={**self.machine.variables, **{name: str(value) for name, value in variables.items()}})

    def write(self, path, text, mode=0o644):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        file.write_text(text, encoding="utf-8")
        file.chmod(mode)
        return file

    def script(self, name, body):
        """Each call is noted in `calls`."""
        note = f'printf "%s\\n" "{Path(name).name} $*" >> {self.base / "calls"}'
        return self.write(self.bin / name, f"#!/bin/sh\n{note}\n{body}\n", 0o755)

    def printing(self, text):
        """A line of shell that prints the text."""
        file = self.base / f"output-{len(os.listdir(self.base))}"  # noqa: PTH208
        file.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
        return f"{self.bin / 'cat'} {file}"

    def prints(self, name, text, status=0):
        return self.script(name, f"{self.printing(text)}\nexit {status}")

    def answers(self, name, answers):
        """`answers` maps a glob for the program's words to its output."""
        cases = "\n".join(f"{glob}) {self.printing(text)};;" for glob, text in answers.items())
        return self.script(name, f'case "$*" in\n{cases}\nesac')

    @property
    def calls(self):
        file = self.base / "calls"
        return file.read_text() if file.exists() else ""

    def card(self, *ids, usable=True):
        for slot, pci_id in enumerate(ids or ["744c"], 3):
            for name, value in (("vendor", "0x1002"), ("class", "0x030000"), ("device", f"0x{pci_id}")):
                self.write(f"sys/bus/pci/devices/0000:0{slot}:00.0/{name}", value + "\n")
        self.write("proc/cmdline", example("boot-options", "iommu=pt").partition(": ")[2])
        self.write("proc/modules", example("driver-status", "amdgpu 2") + "\n")
        self.write("proc/meminfo", "")
        if usable:
            self.write("dev/kfd", "", 0o770)
            self.write("dev/dri/renderD128", "", 0o770)

    def python(self, name="python", *, torch=None, targets=("gfx1100",), environment="", failure=""):
        """A real Python that sees only the stand-in packages."""
        site = self.base / f"site-{len(os.listdir(self.base))}"  # noqa: PTH208
        site.mkdir()
        if torch:
            self.write(site / f"torch-{torch}.dist-info/METADATA", f"Name: torch\nVersion: {torch}\n")
            self.write(site / "torch/utils/collect_env.py", f"print({environment!r})")
            device = example("torch-devices", "count: 1").splitlines()[1]
            functions = f"get_arch_list=lambda: {list(targets)}, device_count=lambda: 1, "
            functions += f"get_device_properties=lambda _: {device!r}"
            ones = (
                f"raise SystemExit({failure!r})"
                if failure
                else "return type('T', (), {'__add__': lambda *_: S(item=lambda: 2.0)})()"
            )
            module = f"from types import SimpleNamespace as S\ncuda = S({functions})\ndef ones(*_, **__): {ones}"
            self.write(site / "torch/__init__.py", module)
        return self.script(name, f'PYTHONPATH={site} exec {shlex.quote(sys.executable)} -S "$@"')

    def healthy(self):
        """An RX 7900 XTX on which all works."""
        self.card()
        self.prints(
            "rocminfo",
            "ROCk module is loaded\n"
            + "".join(f"  {line}\n" for line in example("gpu-list", "gfx1100").splitlines()[:3]),
        )
        self.prints("dmesg", example("kernel-log", "Initialized"))
        self.python(torch="2.8.0+rocm7.0.0", environment=example("torch-build", "+rocm") + "Is CUDA available: True")
