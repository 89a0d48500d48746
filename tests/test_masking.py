import pytest

from triagebot.masking import mask


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("fault by GPU node-1 on address 0x7f3a00. Reason", "fault by GPU node-<n> on address <hex>. Reason"),
        ("[ 12.5] amdgpu 0000:c3:00.0: ring gfx_0.0.0 timeout", "[ <n>] amdgpu <hex>: ring gfx_<n> timeout"),
        ("/src/hipoc/program.cpp:299: failed", "<path>:<n>: failed"),
        (r"loading 'C:\Users\user\a.dll' or ../lib/b.so", "loading '<path>' or <path>"),
        ("no fp16 and/or I/O for gfx90a, gfx1100", "no fp16 and/or I/O for gfx<n>, gfx<n>"),
        ("commit 73dae9c is defaced, see https://example.com/1", "commit <hex> is defaced, see <path>"),
    ],
)
def test_what_varies_is_masked(line, shape):
    assert mask(line) == shape == mask(shape)
