"""What the ranker sees. No feature names a cause, so a new signature needs no new model."""

import math
from collections.abc import Collection, Mapping

from triagebot.catalog.catalog import Catalog
from triagebot.classify.dossier import Dossier
from triagebot.classify.evidence import Strength, Support

Features = dict[str, float]

_TOPIC_TRAITS = (
    "amd-error",
    "amd-gpu-in-use",
    "amd-gpu-named",
    "amd-stack",
    "building",
    "crash",
    "freeze",
    "has-error",
    "no-gpu",
    "nvidia",
    "other-api",
    "request",
    "slow",
    "application-error",
    "question",
)


def rule_order(support: Support, catalog: Catalog) -> tuple[bool, bool, int, bool, bool, int, str]:
    """The order that signatures alone give, best first."""
    signature = catalog.signatures[support.cause]
    return (
        bool(support.superseded_by),
        signature.harmless,
        bool(support.against) - support.strength,
        support.hits[0].line.voice != "log",
        signature.symptom,
        support.hits[0].line.order,
        support.cause,
    )


def pair_features(
    support: Support, supports: Collection[Support], likeness: Mapping[str, float], dossier: Dossier, catalog: Catalog
) -> Features:
    signature = catalog.signatures[support.cause]
    others = [other for other in supports if other is not support and not catalog.signatures[other.cause].harmless]
    standing = [other for other in others if not other.superseded_by]
    best_other = max((other.strength for other in standing), default=Strength.ALIKE)
    alike = likeness.get(support.cause)
    known = [likeness[other.cause] for other in supports if other.cause in likeness]
    by_program = any(hit.line.voice == "log" for hit in support.hits[:3])
    return {
        "decisive": support.strength == Strength.DECISIVE,
        "strong": support.strength == Strength.STRONG,
        "suggestive": support.strength == Strength.SUGGESTIVE,
        "conditions": math.log1p(support.held),
        "against": min(support.against, 2),
        "probed": max(-1, min(support.probed, 1)),
        "printed": by_program and support.strength >= Strength.STRONG,
        "in_title": any(hit.line.voice == "title" for hit in support.hits) and support.strength > Strength.ALIKE,
        "symptom": signature.symptom,
        "harmless_beside_error": signature.harmless and dossier.has("has-error"),
        "superseded": bool(support.superseded_by),
        "superseded_decisively": any(
            o.strength == Strength.DECISIVE for o in others if o.cause in support.superseded_by
        ),
        "leads": min(supports, key=lambda each: rule_order(each, catalog)) is support
        and support.strength > Strength.ALIKE,
        "rival_decisive": best_other == Strength.DECISIVE,
        "rival_strong": best_other == Strength.STRONG,
        "words_beside_error": not by_program and dossier.has("has-error"),
        "amd_stack": dossier.has("amd-stack"),
        "nvidia": dossier.has("nvidia") and not dossier.has("amd-error"),
        # A cause with no examples, such as a team's new one, is taken to be as alike as the best.
        "likeness": 4 * (max(known, default=0.2) if alike is None else alike),
        "likeness_gap": 0 if alike is None else 4 * (alike - max(likeness.values())),
    }


def topic_features(supports: Collection[Support], dossier: Dossier, catalog: Catalog) -> Features:
    """For the question whether the report is about an AMD GPU failure at all."""
    faults = [support for support in supports if not catalog.signatures[support.cause].harmless]
    best = max((support.strength for support in faults), default=Strength.ALIKE)
    printed = any(s.strength >= Strength.STRONG and s.hits[0].line.voice == "log" for s in faults)
    evidence = {f"evidence:{strength.name.lower()}": best >= strength for strength in Strength if strength}
    return {**evidence, "evidence:printed": printed, **{f"trait:{name}": dossier.has(name) for name in _TOPIC_TRAITS}}
