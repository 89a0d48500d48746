import re
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.advice.example import CONTAINER, LINUX, OLLAMA, PORTABLE, TORCH, WINDOWS, WSL, fixes_for, run, signature
from triagebot import Thread, triage
from triagebot.catalog.load import load_catalog
from triagebot.pipeline import Triager

INSTALLATIONS = {
    "pytorch": (LINUX, TORCH),
    "container": (LINUX, TORCH, CONTAINER),
    "wsl": (WSL, TORCH),
    "portable": (WINDOWS, TORCH, PORTABLE),
    "ollama": (LINUX, OLLAMA),
    "ollama-windows": (WINDOWS, OLLAMA),
}


def test_silence_carries_nothing():
    report = triage("RuntimeError: CUDA error: invalid device function\nGPU: NVIDIA GeForce RTX 3060")
    assert report.verdict == "none"
    assert report.diagnoses == report.next_steps == report.labels == report.notes == report.tried == ()


def test_labels_name_component_gpu_and_system():
    assert run(WINDOWS, component="rocblas").labels == ("rocblas", "gfx1100", "windows")
    assert run(gfx=None).labels == ("hip",)


def test_no_component_is_named_while_candidates_disagree():
    others = {"memory/other.yaml": signature("suggestive")}
    assert run(LINUX, strength="suggestive", others=others).labels == ("gfx1100", "linux")


def test_a_harmless_message_is_explained_beside_the_diagnosis():
    (note,) = run(LINUX, "/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory").notes
    assert note.cause == "setup.amdgpu-ids"
    assert "amdgpu.ids" in note.evidence.text


def test_nothing_but_checked_values_is_filled_in():
    lines = (LINUX, "PyTorch version: 2.9.1+rocm7.1.1.evil.example/x", "Kernel: 6.14.0-evil.example", "{{python}} evil")
    (fix,) = fixes_for({"install": "stable", "fixed_in": {"kernel": "6.18", "torch": "2.10"}}, *lines)
    assert "You have PyTorch 2.9.1;" in fix.text
    assert "evil" not in fix.model_dump_json()


@pytest.mark.parametrize("name", INSTALLATIONS)
def test_every_cause_gives_whole_advice_on_every_installation(name):
    triager = Triager()
    thread = Thread(body="```\n" + "\n".join([*INSTALLATIONS[name], "GPU: gfx1031"]) + "\n```")
    for cause in triager.catalog.signatures:
        report = triager.thread(thread, assume_amd=True, cause=cause)
        fixes = report.diagnoses[0].fixes
        assert fixes or report.next_steps, cause
        assert all(fix.check and fix.source.startswith("https://") for fix in fixes)
        words = " ".join(part.model_dump_json() for part in (*fixes, *report.next_steps))
        assert not re.search(r"\{\{|<(name|value|each|index|extras|gfx)>", words), cause
        commands = " ".join(part.command or "" for part in (*fixes, *report.next_steps))
        if WINDOWS in INSTALLATIONS[name]:
            assert not re.search(r"\b(sudo|export|dmesg|journalctl)\b", commands), cause
        if OLLAMA in INSTALLATIONS[name]:
            assert not re.search(r"\b(python3?|pip|torch)\b", commands), cause


def publish(index, name, version):
    folder = index / name
    folder.mkdir(parents=True)
    wheel = f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(folder / wheel, "w") as archive:
        about = f"{name}-{version}.dist-info"
        archive.writestr(f"{name}.py", f"print({version!r})")
        archive.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{about}/RECORD", "")
    (folder / "index.html").write_text(f'<a href="{wheel}">{wheel}</a>')


@pytest.mark.skipif(sys.platform == "win32", reason="runs the Linux command")
def test_the_install_command_replaces_a_torch_that_plain_pip_keeps(tmp_path):
    publish(tmp_path / "old", "torch", "2.9.0+cu128")
    for name, version in (("torch", "2.8.0"), ("torchvision", "0.23.0"), ("torchaudio", "2.8.0")):
        publish(tmp_path / "new", name, f"{version}+rocm10.0.0")
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv" / "bin" / "python"
    pip = f"{sys.executable} -m pip --isolated --disable-pip-version-check --python {python}"

    def torch_after(command):
        subprocess.run(command, shell=True, check=True)
        return subprocess.check_output([python, "-B", "-c", "import torch"], text=True).strip()

    old, new = (tmp_path / "old").as_uri(), (tmp_path / "new").as_uri()
    torch_after(f"{pip} install --index-url {old} torch")
    assert torch_after(f"{pip} install --upgrade --index-url {new} torch") == "2.9.0+cu128"
    command = fixes_for({"install": "stable"}, LINUX, TORCH)[0].command
    local = command.replace("python3 -m pip", pip).replace(load_catalog().tables.wheels.channels["stable"].url, new)
    assert new in local
    assert torch_after(local) == "2.8.0+rocm10.0.0"
