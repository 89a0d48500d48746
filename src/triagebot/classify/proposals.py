"""The candidates for a report, with their features: what training and ruling share."""

from collections.abc import Sequence
from dataclasses import dataclass

from triagebot.catalog.catalog import Catalog
from triagebot.classify.dossier import Dossier
from triagebot.classify.evidence import Strength, Support, is_excluded, weigh_evidence
from triagebot.classify.features import Features, context_features, pair_features, topic_features
from triagebot.classify.likeness import Vector, line_terms, telling_lines, vectorise
from triagebot.classify.ranker import Ranker, Weights
from triagebot.model.line import Hit, Line

_MOST_ALIKE = 3
_LEAST_LIKENESS = 0.05


@dataclass(frozen=True, slots=True)
class Examined:
    """All that does not depend on the model."""

    dossier: Dossier
    supports: dict[str, Support]
    ruled_out: set[str]
    terms: dict[Line, list[str]]
    context: Features

    def all_terms(self) -> list[str]:
        return [term for terms in self.terms.values() for term in terms]

    def vector(self, idf: Weights) -> Vector:
        return vectorise(self.all_terms(), idf) | self.context


@dataclass(frozen=True, slots=True)
class Proposals:
    pairs: Sequence[tuple[Support, Features]]
    topic: Features


def in_scope(dossier: Dossier) -> bool:
    return dossier.has("amd") and not dossier.has("off-topic")


def examine(dossier: Dossier, catalog: Catalog) -> Examined:
    terms = {line: line_terms(line) for line in telling_lines(dossier)}
    return Examined(dossier, *weigh_evidence(dossier, catalog), terms, context_features(dossier, catalog))


def _most_alike_line(examined: Examined, profile: Weights) -> Hit:
    terms = examined.terms
    line = max(terms, key=lambda line: sum(max(0.0, profile.get(term, 0.0)) for term in dict.fromkeys(terms[line])))
    return Hit(line, 0, 0)


def propose(examined: Examined, ranker: Ranker, catalog: Catalog) -> Proposals:
    """Signatures propose most candidates. A cause that the report merely reads like is one too."""
    dossier, vector = examined.dossier, examined.vector(ranker.idf)
    shares = ranker.likeness(vector)
    likeness = {cause: share for cause, share in shares.items() if cause in catalog.signatures}
    supports = dict(examined.supports)
    for cause in sorted(likeness, key=lambda cause: (-likeness[cause], cause))[:_MOST_ALIKE] if examined.terms else ():
        if cause in supports or cause in examined.ruled_out or likeness[cause] < _LEAST_LIKENESS:
            continue
        if not catalog.signatures[cause].harmless and not is_excluded(cause, dossier, catalog):
            supports[cause] = Support(cause, Strength.ALIKE, [_most_alike_line(examined, ranker.profiles[cause])])
    doubts = {label: shares.get(label, 0.0) for label in ("none", "unknown")}
    pairs = [(s, pair_features(s, supports.values(), likeness, dossier, catalog) | doubts) for s in supports.values()]
    return Proposals(pairs, vector | topic_features(supports.values(), catalog))
