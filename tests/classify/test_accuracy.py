"""Floors on labelled reports. The signatures have seen these, so this guards against regressions and no more."""

import pytest

from tests.shared import SHARED, needs_shared
from triagebot.classify.cases import read_cases
from triagebot.classify.evaluation import evaluate
from triagebot.pipeline import Triager
from triagebot.resources import resource

CORPUS = {"top1": 0.95, "top3": 0.96, "precision": 0.99, "confident": 0.99, "silent": 0.97, "grounded": 1.0}
SEED_CORPUS = {
    "top1": 0.95,
    "top3": 0.98,
    "precision": 0.99,
    "sure": 0.65,
    "likely": 0.90,
    "confident": 0.98,
    "silent": 0.95,
    "asks": 0.90,
    "key_line": 0.95,
    "grounded": 0.99,
    "environment": 0.95,
}


@pytest.mark.parametrize(
    ("path", "floors"),
    [
        pytest.param(resource("corpus"), CORPUS, id="corpus"),
        pytest.param(SHARED / "corpus", SEED_CORPUS, id="seed corpus", marks=needs_shared),
        pytest.param(SHARED / "public/offtopic.jsonl", {"silent": 1.0}, id="off topic", marks=needs_shared),
        pytest.param(SHARED / "public/whole-issues.jsonl", {"silent": 0.9}, id="whole issues", marks=needs_shared),
    ],
)
def test_measures_stay_above_their_floors(path, floors):
    triager = Triager()
    tallies = evaluate(((case, triager.text(case.body, case.title)) for case in read_cases(path)), triager.catalog)
    scores = {measure: tallies[measure].passed / tallies[measure].total for measure in floors}
    assert {measure: score for measure, score in scores.items() if score < floors[measure]} == {}
