"""How much a report reads like each cause's examples: TF-IDF over its prose and its masked errors."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise

from triagebot.masking import mask
from triagebot.model.line import Line
from triagebot.parsing.parse import Parsed

_MAX_PROSE = 40
_MAX_ERRORS = 15
_MAX_LINE = 600
_WORD = re.compile(r"[a-z][a-z_]+\d{0,2}\b")
_PLACEHOLDER = re.compile(r"<(?:n|hex|path)>")
_FILLER = frozenset(["the", "an", "and", "or", "of", "to", "it", "is", "are", "was", "my", "this", "that", "in", "on", "at", "as", "be", "with", "for", "i've", "i'm"])

Vector = dict[str, float]


def telling_lines(parsed: Parsed) -> list[Line]:
    """What the reporter says, and what went wrong. Version dumps and start-up chatter would drown both."""
    prose = (line for line in parsed.lines if line.voice != "log" and not line.label and line.text.count(" ") > 2)
    errors = dict.fromkeys(match.hit.line for match in parsed.matches if match.severity != "info")
    return list(dict.fromkeys([*islice(prose, _MAX_PROSE), *islice(errors, _MAX_ERRORS)]))


def line_terms(line: Line) -> list[str]:
    text = line.text[:_MAX_LINE]
    text = _PLACEHOLDER.sub(" ", mask(text)) if line.voice == "log" else text
    words = [word for word in _WORD.findall(text.lower()) if word not in _FILLER]
    return words + [f"{first} {second}" for first, second in pairwise(words)]


def report_terms(lines: Iterable[Line]) -> list[str]:
    return [term for line in lines for term in line_terms(line)]


def vectorise(terms: Sequence[str], idf: Mapping[str, float]) -> Vector:
    """The same as scikit-learn's TfidfVectorizer with `sublinear_tf`."""
    weights = {term: (1 + math.log(count)) * idf[term] for term, count in Counter(terms).items() if term in idf}
    norm = math.sqrt(sum(weight * weight for weight in weights.values()))
    return {term: weight / norm for term, weight in weights.items()}


def dot(vector: Vector, other: Mapping[str, float]) -> float:
    return sum(vector[term] * other[term] for term in sorted(vector.keys() & other.keys()))
