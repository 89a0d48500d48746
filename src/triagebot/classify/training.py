"""Fits the ranker with scikit-learn. Seeded: the same cases give the same model."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from triagebot.catalog.catalog import Catalog
from triagebot.classify.cases import Case
from triagebot.classify.evidence import Strength
from triagebot.classify.features import Features
from triagebot.classify.proposals import Examined, propose
from triagebot.classify.ranker import BIAS, Ranker
from triagebot.errors import InputError

_FOLDS = 5
_HIDDEN_PERCENT = 35
_LIKENESS_STRENGTH = 20.0
_DIGITS = 3
_LEAST_WEIGHT = 0.15
# On an application's tracker about half of the reports that name an AMD GPU are not ours; in the corpus, far fewer.
_SHARE_NOT_OURS = 0.25

# Opening posts rarely have counter-evidence or a probe's output, so these cannot be learnt from them.
_FIXED = {"against": -1.0, "probed": 1.0}

Example = tuple[Case, Examined]


def fit_vectorizer(examples: Sequence[Example]) -> TfidfVectorizer:
    return TfidfVectorizer(analyzer=list, min_df=3, sublinear_tf=True).fit([e.all_terms() for _, e in examples])


def fit_regression(
    rows: Sequence[Features], labels: Sequence[object], strength: float, weights: Sequence[float] | None = None
) -> tuple[DictVectorizer, LogisticRegression]:
    if len(set(labels)) < 2:
        raise InputError("too few cases to train on: there must be right and wrong candidates, and cases labelled none")
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{name: float(value) for name, value in row.items()} for row in rows])
    model = LogisticRegression(solver="newton-cg", tol=1e-6, max_iter=200, random_state=0)
    # Heavier samples weaken the penalty just as `C` does, which scikit-learn 1.10 renames.
    scaled = strength * (np.ones(len(rows)) if weights is None else np.array(weights))
    with threadpool_limits(1):  # Sums in one order, whatever the machine.
        return vectorizer, model.fit(matrix, labels, sample_weight=scaled)


def weights_of(vectorizer: DictVectorizer, model: LogisticRegression, row: int = 0, least: float = 0.0) -> Features:
    """Weights near zero are left out, which keeps the file small."""
    names, weights = vectorizer.feature_names_, model.coef_[row]
    kept = {names[index]: float(weights[index]) for index in np.flatnonzero(np.abs(weights) >= least)}
    return {name: round(weight, _DIGITS) for name, weight in (kept | {BIAS: float(model.intercept_[row])}).items()}


def _fit_likeness(examples: Sequence[Example], catalog: Catalog) -> Ranker:
    vectorizer = fit_vectorizer(examples)
    terms = vectorizer.get_feature_names_out()
    idf = {str(term): round(float(weight), _DIGITS) for term, weight in zip(terms, vectorizer.idf_, strict=True)}
    labels = [catalog.resolve(case.cause) or case.cause for case, _ in examples]
    fitted = fit_regression([examined.vector(idf) for _, examined in examples], labels, strength=_LIKENESS_STRENGTH)
    profiles = {str(label): weights_of(*fitted, row, _LEAST_WEIGHT) for row, label in enumerate(fitted[1].classes_)}
    return Ranker(idf, profiles, {}, {})


def _as_if_unseen(examples: Sequence[Example], catalog: Catalog) -> list[Example]:
    """Signatures were written while looking at these cases, so they fit them better than they will fit new ones.

    Left alone, the model would learn that a report without evidence is not ours, and that likeness never helps. So in
    some cases the evidence for the right cause is hidden, unless it is decisive: new wordings are mostly people's.
    """
    changed = []
    for case, examined in examples:
        if crc32(case.name.encode()) % 100 < _HIDDEN_PERCENT:
            accepted = {catalog.resolve(cause) for cause in (case.cause, *case.also_ok)}
            supports = examined.supports
            kept = [c for c in supports if c not in accepted or supports[c].strength != Strength.STRONG]
            left = {
                c: replace(supports[c], superseded_by=[o for o in supports[c].superseded_by if o in kept]) for c in kept
            }
            examined = replace(examined, supports=left)
        changed.append((case, examined))
    return changed


def pair_rows(examples: Sequence[Example], catalog: Catalog) -> tuple[list[Features], list[bool]]:
    """A case's likeness comes from a model that has not seen it, as a new report's does."""
    rows, truths = [], []
    folds = [crc32((case.source or case.name).encode()) % _FOLDS for case, _ in examples]
    for fold in range(_FOLDS):
        ranker = _fit_likeness([each for each, own in zip(examples, folds, strict=True) if own != fold], catalog)
        for case, examined in (each for each, own in zip(examples, folds, strict=True) if own == fold):
            accepted = {catalog.resolve(cause) for cause in (case.cause, *case.also_ok)}
            for support, features in propose(examined, ranker, catalog).pairs:
                rows.append({name: value for name, value in features.items() if name not in _FIXED})
                truths.append(support.cause in accepted)
    return rows, truths


def fit_ranker(examples: Sequence[Example], catalog: Catalog) -> Ranker:
    """`examples` are the cases that are in scope: the rest never reach the model."""
    examples = _as_if_unseen(examples, catalog)
    ranker = _fit_likeness(examples, catalog)
    pair = weights_of(*fit_regression(*pair_rows(examples, catalog), strength=3.0)) | _FIXED
    rows = [propose(examined, ranker, catalog).topic for _, examined in examples]
    ours = [case.cause != "none" for case, _ in examples]
    weight = _SHARE_NOT_OURS / (1 - _SHARE_NOT_OURS) * sum(ours) / max(1, ours.count(False))
    topic = fit_regression(rows, ours, strength=4.0, weights=[1.0 if each else weight for each in ours])
    return replace(ranker, pair=pair, topic=weights_of(*topic, least=_LEAST_WEIGHT / 5))
