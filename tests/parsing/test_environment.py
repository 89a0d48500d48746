import pytest

from triagebot import triage

COLLECT_ENV = """
PyTorch version: {torch}+rocm{rocm}
ROCM used to build PyTorch: {rocm}.43482-0f2d60242
Python platform: Linux-6.14.0-33-generic-x86_64-with-glibc2.39
GPU models and configuration: AMD Radeon RX 7600 (gfx1102)
MIOpen runtime version: 3.5.0
"""


def environment(text, title=""):
    return triage(text, title).environment


@pytest.mark.parametrize(
    ("words", "gfx"),
    [
        ("my 7900xtx", "gfx1100"),
        ("an RX 6700 XT", "gfx1031"),
        ("a rx6600", "gfx1032"),
        ("the RX-580", "gfx803"),
        ("Strix Halo", "gfx1151"),
        ("a Ryzen AI Max+ 395", "gfx1151"),
        ("AMD Radeon(TM) 8060S Graphics", "gfx1151"),
        ("my 780M", "gfx1103"),
        ("4xMI250", "gfx90a"),
        ("MI210x4", "gfx90a"),
        ("two R9700s", "gfx1201"),
        ("AMD Radeon PRO W6800NoGCNArchNameOnOldPyTorch", "gfx1030"),
        ("Navi 31", "gfx1100"),
        ("gfx 1030", "gfx1030"),
    ],
)
def test_card_names_as_people_type_them(words, gfx):
    assert environment(f"It crashes on {words} every time.").gfx == (gfx,)


@pytest.mark.parametrize(
    "words", ["a Ryzen 5 5600XT", "a GTX 780M", "a model of 780M parameters", "a Ryzen 9 7950X", "port 127.0.0.1:9070"]
)
def test_what_only_looks_like_a_card_is_none(words):
    assert environment(f"It crashes with {words} every time.").gfx == ()


def test_collect_env_gives_every_version():
    found = environment(COLLECT_ENV.format(torch="2.8.0", rocm="6.4"))
    assert (found.gfx, found.rocm, found.torch, found.kernel, found.os) == (
        ("gfx1102",),
        "6.4",
        "2.8.0",
        "6.14.0",
        "linux",
    )


@pytest.mark.parametrize(
    ("line", "rocm"),
    [
        ("| 1| [hip:gpu:0]| AMD Radeon Pro W7900| 48301M| HIP 60342.13|", None),
        ("|HIP|348.62 ± 0.35|48.70 ± 0.02|", None),
        ("- onnxruntime-rocm=1.23.2", None),
        ("Image: lmsysorg/sglang:v0.4.8.post1-rocm630", "6.3.0"),
        ("Image: example/server:v1-rocm714", None),
    ],
)
def test_only_a_release_of_rocm_is_its_version(line, rocm):
    assert environment(line).rocm == rocm


def test_each_fact_names_its_line():
    facts = {fact.name: fact.line for fact in environment(COLLECT_ENV.format(torch="2.8.0", rocm="6.4")).facts}
    assert facts["torch"] == 2
    assert facts["kernel"] == 4
    assert facts["gfx"] == 5


@pytest.mark.parametrize(("good", "bad"), [("2.3.0", "2.9.1"), ("2.9.1", "2.3.0")])
def test_of_two_dumps_the_one_said_to_work_is_not_the_environment(good, bad):
    dumps = COLLECT_ENV.format(torch=good, rocm="6.0") + COLLECT_ENV.format(torch=bad, rocm="6.0")
    assert environment(f"It works with torch {good} for me.\n{dumps}").torch == bad


def test_an_override_does_not_replace_the_real_gpu():
    found = environment("I have an RX 6600.\n```\nHSA_OVERRIDE_GFX_VERSION=10.3.0 rocminfo\n  Name: gfx1030\n```")
    assert (found.gfx, found.gfx_override) == (("gfx1032",), "10.3.0")


@pytest.mark.parametrize(
    ("line", "override"),
    [
        ("export HSA_OVERRIDE_GFX_VERSION=gfx1030", "gfx1030"),
        ("HSA_OVERRIDE_GFX_VERSION=", ""),
        ('Environment="HSA_OVERRIDE_GFX_VERSION=11.0.2"', "11.0.2"),
        ('#Environment="HSA_OVERRIDE_GFX_VERSION=11.0.2"', None),
        ('server config env="map[HIP_VISIBLE_DEVICES: HSA_OVERRIDE_GFX_VERSION: OLLAMA_DEBUG:false]"', None),
    ],
)
def test_the_override_is_read_as_it_was_set(line, override):
    assert environment(f"```\n{line}\n```").gfx_override == override


@pytest.mark.parametrize(
    "listing",
    [
        "['gfx908', 'gfx90a', 'gfx1030']",
        "PYTORCH_ROCM_ARCH=gfx900;gfx906;gfx908;gfx90a",
        '"/opt/rocm/lib/rocblas/library/TensileLibrary_lazy_gfx941.dat"',
        "The supported AMDGPU versions are gfx1030, gfx900.",
        "Unable to load file: gfx908_metadata.tn.model",
    ],
)
def test_lists_of_targets_are_not_the_gpu(listing):
    assert environment(f"```\n{listing}\n```").gfx == ()


@pytest.mark.parametrize(
    ("line", "rocm"),
    [
        ("HIP version: 7.1.25413-7721681424", "7.1"),
        ("torch 2.9.0+rocm7.11.0a20251205", "7.11.0a20251205"),
        ("ROCm version: (7, 2)", "7.2"),
        ("### ROCm Version\n\n6.4.1", "6.4.1"),
        ("ROCk module version 6.14.14 is loaded", None),
        ("pytorch-triton-rocm==3.4.0", None),
        ("ROCM used to build PyTorch: N/A", None),
    ],
)
def test_rocm_is_told_from_the_versions_around_it(line, rocm):
    assert environment(line).rocm == rocm


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ('File "C:\\ComfyUI\\main.py", line 2, in <module>', "windows"),
        ("It fails on Ubuntu 24.04 under WSL2 on Windows 11.", "wsl"),
        ("It works on Windows. On Fedora it crashes.", "linux"),
        ("### Operating System\n\nWindows 11\n\n### Other\n\nI followed a guide for Ubuntu.", "windows"),
    ],
)
def test_the_system_is_the_one_that_fails(text, system):
    assert environment(text).os == system


def test_windows_versions():
    found = environment("I have Adrenalin 25.9.2, HIP SDK 6.2.4 and ZLUDA 3.9.5 on my PC.")
    assert (found.adrenalin, found.hip_sdk, found.zluda) == ("25.9.2", "6.2.4", "3.9.5")


def test_the_discrete_card_comes_before_the_integrated_gpu():
    listing = "Device 0: AMD Radeon Graphics, gfx1036 (0x1036)\nDevice 1: AMD Radeon RX 9070, gfx1201 (0x1201)"
    assert environment(listing).gfx == ("gfx1201", "gfx1036")


def test_a_program_named_in_passing_is_not_the_application():
    text = 'Everything works fine with Ollama and vLLM.\n```\nFile "/home/u/venv/torch/nn/functional.py", line 1\n```'
    assert environment(text).app == "pytorch"
