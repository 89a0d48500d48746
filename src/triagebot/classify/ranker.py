"""The trained model, as JSON. Scoring is a few dot products, so it needs no scikit-learn."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from triagebot.cache import digest
from triagebot.classify.likeness import Vector
from triagebot.errors import InputError

FORMAT = 1
SHIPPED = Path(__file__).with_name("ranker.json")
BIAS = "(bias)"

Weights = Mapping[str, float]


def _score(weights: Weights, features: Mapping[str, float]) -> float:
    """Features that the model does not know count for nothing, so an older model still works."""
    return math.fsum(
        [weights.get(BIAS, 0.0), *(features[name] * weights[name] for name in features.keys() & weights.keys())]
    )


def probability(weights: Weights, features: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-max(-30.0, min(_score(weights, features), 30.0))))


@dataclass(frozen=True)
class Ranker:
    idf: Weights
    profiles: Mapping[str, Weights]
    """How much each term speaks for each label, `none` and `unknown` included."""
    pair: Weights
    """Is this candidate right?"""
    topic: Weights
    """Is this report ours? Its features are terms, evidence and traits."""

    @cached_property
    def _by_term(self) -> dict[str, list[tuple[str, float]]]:
        """Filled as terms turn up: few labels weigh any one of them."""
        return {}

    def likeness(self, vector: Vector) -> dict[str, float]:
        """Return each label's share of the likeness, as a multinomial regression gives it."""
        parts = {label: [profile.get(BIAS, 0.0)] for label, profile in self.profiles.items()}
        for term, value in vector.items():
            if term not in self._by_term:
                self._by_term[term] = [(label, each[term]) for label, each in self.profiles.items() if term in each]
            for label, weight in self._by_term[term]:
                parts[label].append(value * weight)
        scores = {label: math.fsum(each) for label, each in parts.items()}
        top = max(scores.values())
        shares = {label: math.exp(score - top) for label, score in scores.items()}
        total = sum(shares.values())
        return {label: share / total for label, share in shares.items()}

    def to_json(self) -> str:
        """A line for each cause, so that a change shows in a diff."""

        def flat(weights: Weights) -> str:
            return json.dumps(dict(sorted(weights.items())), separators=(",", ":"))

        profiles = ",\n".join(f"{json.dumps(cause)}:{flat(each)}" for cause, each in sorted(self.profiles.items()))
        parts = "".join(f'"{name}":{flat(getattr(self, name))},\n' for name in ("pair", "topic", "idf"))
        return f'{{"format":{FORMAT},\n{parts}"profiles":{{\n{profiles}\n}}}}\n'

    @cached_property
    def fingerprint(self) -> str:
        return digest([self.to_json()])


def _is_weights(value: object) -> bool:
    return isinstance(value, dict) and set(map(type, value.values())) <= {int, float}


def parse_ranker(text: str, name: str) -> Ranker:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name}: broken JSON ({error})") from None
    if isinstance(value, dict) and isinstance(value.get("format"), int) and value["format"] > FORMAT:
        raise InputError(f"{name}: a model of format {value['format']} needs a newer triagebot")
    if not (
        isinstance(value, dict)
        and isinstance(value.get("profiles"), dict)
        and value["profiles"]
        and all(
            map(_is_weights, (value.get("idf"), value.get("pair"), value.get("topic"), *value["profiles"].values()))
        )
        and BIAS in value["pair"].keys() & value["topic"].keys()
    ):
        raise InputError(f"{name}: not a model that 'triagebot train' wrote")
    return Ranker(value["idf"], value["profiles"], value["pair"], value["topic"])


@cache
def shipped_ranker() -> Ranker:
    return parse_ranker(SHIPPED.read_text(encoding="utf-8"), str(SHIPPED))
