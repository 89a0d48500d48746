"""Coverage-guided fuzzing, which is too slow for the test suite. `make fuzz` runs both targets for ten minutes each.

python -m tests.fuzz reader|grammars [libFuzzer's options]
"""

import gzip
import io
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["triagebot"]):
    from tests.invariants import check_report
    from tests.reading.savings import ENCODINGS, PASTINGS, zipped
    from triagebot.classify.cases import read_cases
    from triagebot.errors import InputError
    from triagebot.grammar.rules import load_grammars
    from triagebot.literals import LiteralIndex
    from triagebot.model.thread import Thread
    from triagebot.pipeline import Triager
    from triagebot.reading import transcript
    from triagebot.reading.documents import split_text
    from triagebot.reading.files import read_file
    from triagebot.resources import resource


def reader():
    """Any bytes give lines or an InputError."""
    transcript.MAX_MARKDOWN = 600  # So that short inputs reach the sieve.
    literals = LiteralIndex(load_grammars().anchors)

    def run(data):
        with suppress(InputError):
            for lines in transcript.read(read_file("input", io.BytesIO(data)), literals).lines.values():
                for line in lines:
                    assert line.text
                    assert len(line.folded) == len(line.text)
                    line.text.encode()

    texts = [case.body[:1200] for case in read_cases(resource("corpus"))[::60]]
    seeds = [save(text) for text in texts for save in ENCODINGS.values()]
    seeds += [paste(text).encode() for text in texts for paste in PASTINGS.values()]
    seeds += [Thread(title="t", body=text, comments=[{"body": text}]).model_dump_json().encode() for text in texts]
    return run, [*seeds, zipped({"a.gz": gzip.compress(b"HIP error"), "b.zip": zipped({}), "c": b"\x89PNG"})]


def grammars():
    """Any text gives events, and a report that quotes it truly."""
    triager = Triager()

    def run(data):
        text = data.decode(errors="replace")
        for event in triager.every_event(split_text(text)):
            assert event.text
        if len(data) % 8 == 0:  # Classifying takes ten times as long as parsing.
            check_report(triager.text(text, assume_amd=True), text)

    texts = [rule.example for rule in load_grammars().rules]
    return run, [
        text.encode() for text in (*texts, *(case.body[:600] for case in read_cases(resource("corpus"))[::20]))
    ]


def main(target, *options):
    run, seeds = {"reader": reader, "grammars": grammars}[target]()
    with tempfile.TemporaryDirectory() as folder:
        corpus, dictionary = Path(folder, "corpus"), Path(folder, "dictionary")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        words = {anchor.literal for anchors in load_grammars().anchors.values() for anchor in anchors}
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(words))
        dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
        atheris.Setup([sys.argv[0], f"-dict={dictionary}", "-max_len=4096", "-timeout=10", *options, str(corpus)], run)
        atheris.Fuzz()


main(*sys.argv[1:])
