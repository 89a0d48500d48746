import pytest

from tests.advice.example import CONTAINER, LINUX, OLLAMA, PORTABLE, TORCH, WINDOWS, WSL, run, signature
from triagebot import Post, triage
from triagebot.catalog.load import load_catalog

ALL = sorted(load_catalog().probes)
ANSWERS = {
    "gpu-list": "ROCk module is loaded\n  Name: gfx1100\n  Device Type: GPU",
    "kernel-log": "[    7.020357] [drm] Initialized amdgpu 3.64.0 for 0000:01:00.0 on minor 0",
    "hip-log": ":3:rocdevice.cpp :1677: 46756823300 us: Gfx Major/Minor/Stepping: 11/0/0",
}
ROCMINFO = f"```\n{ANSWERS['gpu-list']}\n```"


def steps(probes, *lines, **details):
    report = run(*lines, strength="suggestive", probes=probes, **details)
    assert report.verdict == "suspected"
    return {step.id: step for step in report.next_steps}


def test_a_settled_cause_asks_for_nothing():
    assert run(LINUX, probes=["gpu-list"], fixes=[{}]).next_steps == ()


def test_a_settled_cause_asks_again_when_its_only_fix_has_failed():
    report = run(LINUX, "$ EXAMPLE_MODE=1 ./train", probes=["gpu-list"], fixes=[{"set": {"EXAMPLE_MODE": "1"}}])
    assert [step.id for step in report.next_steps] == ["gpu-list"]


def test_a_symptom_asks_for_its_cause_even_when_it_is_certain():
    assert [step.id for step in run(LINUX, symptom=True, fixes=[{}], probes=["kernel-log"]).next_steps] == [
        "kernel-log"
    ]


def test_at_most_three_are_asked_for():
    assert len(steps(["gpu-list", "gpu-variables", "kernel-log", "hip-log", "driver-status"], LINUX)) == 3


def test_a_quick_command_comes_before_a_rerun():
    assert list(steps(["hip-log", "gpu-list"], LINUX)) == ["gpu-list", "hip-log"]


def test_the_probe_that_bears_on_most_candidates_comes_first():
    others = {"hip/other.yaml": signature("suggestive", probes=["driver-status", "kernel-log"])}
    assert next(iter(steps(["gpu-list", "kernel-log"], LINUX, others=others))) == "kernel-log"


def test_what_the_thread_has_is_not_asked_for():
    assert list(steps(["gpu-list", "kernel-log"], LINUX, replies=[ROCMINFO])) == ["kernel-log"]


def test_another_persons_output_is_no_answer():
    assert "gpu-list" in steps(["gpu-list"], LINUX, replies=[Post(author="bob", body=ROCMINFO)])


def test_there_is_always_a_step_and_none_comes_twice():
    replies, asked = [], []
    probes = load_catalog().probes
    while not (asked and probes[asked[-1]].last_resort):
        name = next(iter(steps(["gpu-list"], LINUX, replies=replies)))
        assert name not in asked
        asked.append(name)
        replies.append(f"```\n{ANSWERS.get(name)}\n```")


@pytest.mark.parametrize(
    ("lines", "foreign"),
    [
        ((WINDOWS, TORCH), ["dmesg", "journalctl", "grep", "sudo", "rocminfo", "/dev/"]),
        ((WSL, TORCH), ["dmesg", "journalctl", "/dev/kfd", "dkms"]),
        ((LINUX, OLLAMA), ["python", "pip", "torch", "powershell"]),
        ((WINDOWS, OLLAMA), ["python", "pip", "torch", "journalctl", "systemctl"]),
    ],
)
def test_no_probe_is_foreign_to_the_installation(lines, foreign):
    commands = [step.command for step in every_step(*lines)]
    assert commands
    assert [command for command in commands if any(word in command for word in foreign)] == []


def every_step(*lines):
    return [step for start in range(0, len(ALL), 3) for step in steps(ALL[start : start + 3], *lines).values()]


def test_comfyui_portable_is_probed_with_its_own_python():
    asked = steps(["arch-list", "hip-log"], WINDOWS, TORCH, PORTABLE)
    assert asked["arch-list"].command.startswith(r".\python_embeded\python.exe")
    assert asked["hip-log"].command.startswith('set "AMD_LOG_LEVEL=3"\n.\\python_embeded')


def test_logging_reaches_the_ollama_service():
    assert "systemctl set-environment AMD_LOG_LEVEL=3" in steps(["hip-log"], LINUX, OLLAMA)["hip-log"].command


def test_a_container_is_told_which_side_to_run_each_on():
    asked = steps(["kernel-log", "arch-list"], LINUX, TORCH, CONTAINER)
    assert "on the host" in asked["kernel-log"].why
    assert "inside the container" in asked["arch-list"].why


def test_a_freeze_calls_for_the_previous_boots_log():
    report = triage("My whole system freezes a minute into training with ROCm on an RX 7900 XTX, on Ubuntu 24.04.")
    assert "journalctl -k -b -1" in report.next_steps[0].command


def test_a_freeze_on_windows_calls_for_its_event_log():
    report = triage("My whole system freezes a minute into training with ROCm on an RX 7900 XTX, on Windows 11.")
    assert "Get-WinEvent" in report.next_steps[0].command


def test_a_screenshot_alone_calls_for_the_text():
    body = "ROCm crashes on my RX 7900 XTX with this error:\n\n![image](https://example.org/error.png)"
    first = triage(body).next_steps[0]
    assert (first.id, first.command) == ("error-text", "")
