"""The candidates for a report, with their features: what training and ruling share."""

from collections.abc import Sequence
from dataclasses import dataclass

from triagebot.catalog.catalog import Catalog
from triagebot.classify.dossier import Dossier
from triagebot.classify.evidence import Strength, Support, is_excluded, weigh_evidence
from triagebot.classify.features import Features, pair_features, topic_features
from triagebot.classify.likeness import Vector, line_terms, telling_lines, vectorise
from triagebot.classify.ranker import Ranker, Weights
from triagebot.model.line import Hit, Line

_MOST_ALIKE = 3
_LEAST_LIKENESS = 0.08


@dataclass(frozen=True, slots=True)
class Examined:
    """All that does not depend on the model."""

    dossier: Dossier
    supports: dict[str, Support]
    ruled_out: set[str]
    terms: dict[Line, list[str]]

    def all_terms(self) -> list[str]:
        return [term for terms in self.terms.values() for term in terms]


@dataclass(frozen=True, slots=True)
class Proposals:
    pairs: Sequence[tuple[Support, Features]]
    topic: Features


def in_scope(dossier: Dossier) -> bool:
    return dossier.has("amd") and not dossier.has("off-topic")


def examine(dossier: Dossier, catalog: Catalog) -> Examined:
    terms = {line: line_terms(line) for line in telling_lines(dossier.parsed) if line not in dossier.parsed.stale}
    return Examined(dossier, *weigh_evidence(dossier, catalog), terms)


def _most_alike_line(examined: Examined, centroid: Weights) -> Hit:
    line = max(
        examined.terms, key=lambda line: sum(centroid.get(term, 0.0) for term in dict.fromkeys(examined.terms[line]))
    )
    return Hit(line, 0, 0)


def propose(examined: Examined, ranker: Ranker, catalog: Catalog) -> Proposals:
    dossier = examined.dossier
    vector: Vector = vectorise(examined.all_terms(), ranker.idf)
    likeness = {c: alike for name, alike in ranker.likeness(vector).items() if (c := catalog.resolve(name))}
    supports = dict(examined.supports)
    for cause in sorted(likeness, key=lambda cause: (-likeness[cause], cause))[:_MOST_ALIKE]:
        if cause in supports or cause in examined.ruled_out or likeness[cause] < _LEAST_LIKENESS:
            continue
        if (
            cause in ranker.centroids
            and not catalog.signatures[cause].harmless
            and not is_excluded(cause, dossier, catalog)
        ):
            supports[cause] = Support(cause, Strength.ALIKE, [_most_alike_line(examined, ranker.centroids[cause])])
    pairs = [(each, pair_features(each, supports.values(), likeness, dossier, catalog)) for each in supports.values()]
    return Proposals(pairs, vector | topic_features(supports.values(), dossier, catalog))
