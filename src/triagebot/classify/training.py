"""Fits the ranker with scikit-learn. Seeded: the same cases give the same model."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from triagebot.catalog.catalog import Catalog
from triagebot.classify.cases import Case
from triagebot.classify.features import Features
from triagebot.classify.proposals import Examined, propose
from triagebot.classify.ranker import BIAS, Ranker
from triagebot.errors import InputError

_FOLDS = 10
_CENTROID_TERMS = 120
_DIGITS = 3
_LEAST_WEIGHT = 0.02

Example = tuple[Case, Examined]


def fit_vectorizer(examples: Sequence[Example]) -> TfidfVectorizer:
    return TfidfVectorizer(analyzer=list, min_df=3, sublinear_tf=True).fit([e.all_terms() for _, e in examples])


def _fit_likeness(examples: Sequence[Example], catalog: Catalog) -> Ranker:
    vectorizer = fit_vectorizer(examples)
    terms = vectorizer.get_feature_names_out()
    matrix = vectorizer.transform([examined.all_terms() for _, examined in examples])
    labels = np.array([catalog.resolve(case.cause) or "" for case, _ in examples])
    centroids = {}
    for cause in sorted(set(labels) - {""}):
        mean = np.asarray(matrix[labels == cause].mean(axis=0)).ravel().round(9)
        top = [index for index in np.argsort(-mean, kind="stable")[:_CENTROID_TERMS] if mean[index] > 0]
        norm = np.linalg.norm(mean[top])
        centroids[str(cause)] = {str(terms[index]): round(float(mean[index] / norm), _DIGITS) for index in top}
    idf = {str(term): round(float(weight), _DIGITS) for term, weight in zip(terms, vectorizer.idf_, strict=True)}
    return Ranker(idf, centroids, {}, {})


def fit_regression(
    rows: Sequence[Features], truths: Sequence[bool], strength: float
) -> tuple[DictVectorizer, LogisticRegression]:
    if len(set(truths)) < 2:
        raise InputError("too few cases to train on: there must be right and wrong candidates, and cases labelled none")
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{name: float(value) for name, value in row.items()} for row in rows])
    return vectorizer, LogisticRegression(C=strength, tol=1e-8, max_iter=5000, random_state=0).fit(matrix, truths)


def weights_of(vectorizer: DictVectorizer, model: LogisticRegression, least: float = 0.0) -> dict[str, float]:
    pairs = zip([*vectorizer.get_feature_names_out(), BIAS], [*model.coef_[0], model.intercept_[0]], strict=True)
    return {str(name): round(float(weight), _DIGITS) for name, weight in pairs if abs(weight) >= least or name == BIAS}


def pair_rows(examples: Sequence[Example], catalog: Catalog) -> tuple[list[Features], list[bool]]:
    """A case's likeness comes from a model that has not seen it, as a new report's does."""
    rows, truths = [], []
    folds = [crc32((case.source or case.name).encode()) % _FOLDS for case, _ in examples]
    for fold in range(_FOLDS):
        ranker = _fit_likeness([each for each, own in zip(examples, folds, strict=True) if own != fold], catalog)
        for case, examined in (each for each, own in zip(examples, folds, strict=True) if own == fold):
            accepted = {catalog.resolve(cause) for cause in (case.cause, *case.also_ok)}
            for support, features in propose(examined, ranker, catalog).pairs:
                rows.append(features)
                truths.append(support.cause in accepted)
    return rows, truths


def fit_ranker(examples: Sequence[Example], catalog: Catalog) -> Ranker:
    """`examples` are the cases that are in scope: the rest never reach the model."""
    ranker = _fit_likeness(examples, catalog)
    pair = weights_of(*fit_regression(*pair_rows(examples, catalog), strength=3.0))
    rows = [propose(examined, ranker, catalog).topic for _, examined in examples]
    topic = fit_regression(rows, [case.cause != "none" for case, _ in examples], strength=4.0)
    return replace(ranker, pair=pair, topic=weights_of(*topic, least=_LEAST_WEIGHT))
