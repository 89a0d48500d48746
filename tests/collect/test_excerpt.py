from tests.collect.stand_ins import example
from triagebot.collect.excerpt import Excerpt, LineSplitter
from triagebot.collect.plan import load_plan
from triagebot.pipeline import Triager

ROUTINE = ":3:hip_device_runtime.cpp :634 : 46756985350 us: hipGetDevice: Returned hipSuccess :"
FAILED_CALL = ":3:hip_module.cpp :813 : 46756985361 us: hipLaunchKernel: Returned hipErrorInvalidDeviceFunction :"


def test_flood_of_chatter_is_bounded_and_loses_no_error_or_word_of_the_program():
    excerpt = Excerpt(Triager().literals, load_plan().chatter)
    rare = [FAILED_CALL, example("hip-log", "Cannot find CO"), "a word of the program's own"]
    for line in rare:
        excerpt.feed([ROUTINE] * 25_000)
        excerpt.feed([line])
    excerpt.feed([ROUTINE] * 25_000)
    lines = excerpt.lines()
    assert [line for line in lines if line in rare] == rare
    assert len(lines) < 1000


def test_lines_are_the_same_wherever_the_output_is_torn():
    text = "first\r\n10%\r50%\r100%\nlast"
    for cut in range(len(text)):
        splitter = LineSplitter()
        assert [*splitter.feed(text[:cut]), *splitter.feed(text[cut:]), *splitter.rest()] == ["first", "100%", "last"]
