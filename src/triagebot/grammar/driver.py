"""Feeds a line to Lark token by token.

A log line is not a sentence of a grammar: it has noise before and after, and may be cut off. So instead of Lark's
lexer, this offers the parser each terminal that it can take next, and keeps the longest reading that it accepts.
Each sequence of token types is parsed once, and its tree is kept as a plan for filling in the fields.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken
from lark.lexer import PatternStr
from lark.parsers.lalr_interactive_parser import InteractiveParser

from triagebot.model.line import fold

GAP = "TEXT"  # Any text: up to the next token, or else to the end of the line.
_MAX_GAP = 400

Span = tuple[int, int]
_Plan = tuple[tuple[str, int, int, str | None], ...]  # Field, first and last token, and the alias that is its value.


@dataclass(frozen=True, slots=True)
class Terminal:
    """A literal is matched in the folded text, between words. A regular expression sees the text as it is."""

    name: str
    literal: str
    expression: str

    def end(self, text: str, folded: str, start: int) -> int:
        """Return where it ends if it starts here, or 0."""
        literal = self.literal
        if not literal:
            found = re.compile(self.expression).match(text, start)
            return found.end() if found else 0
        if not folded.startswith(literal, start):
            return 0
        end = start + len(literal)
        return (
            0 if _joined(literal[0], folded[start - 1 : start]) or _joined(literal[-1], folded[end : end + 1]) else end
        )

    def search(self, text: str, folded: str, start: int) -> int:
        """Return where it first starts within a gap's reach, or -1."""
        if not self.literal:
            found = re.compile(self.expression).search(text, start, start + 2 * _MAX_GAP)
            return found.start() if found else -1
        limit = start + _MAX_GAP
        while (start := folded.find(self.literal, start, limit)) >= 0:
            if self.end(text, folded, start):
                return start
            start += 1
        return -1


@dataclass(slots=True)
class State:
    """The parser after one sequence of token types."""

    parser: InteractiveParser
    depth: int
    options: tuple[Terminal, ...]
    plan: _Plan | None
    following: dict[str, "State | None"] = field(default_factory=dict)


class Driver:
    def __init__(self, lark: Lark) -> None:
        self._lark = lark
        self._terminals = {
            each.name: Terminal(each.name, fold(each.pattern.value), "")
            if isinstance(each.pattern, PatternStr)
            else Terminal(each.name, "", each.pattern.to_regexp())
            for each in lark.terminals
        }
        self._aliased = {rule.alias: str(rule.origin.name) for rule in lark.rules if rule.alias}
        self._starts: dict[str, State] = {}

    def start(self, rule: str) -> State:
        if rule not in self._starts:
            self._starts[rule] = self._state(self._lark.parse_interactive("", start=rule), 0)
        return self._starts[rule]

    def after(self, state: State, terminal: Terminal) -> State | None:
        if terminal.name not in state.following:
            parser = _fork(state.parser)
            try:
                parser.feed_token(Token(terminal.name, str(state.depth)))
                state.following[terminal.name] = self._state(parser, state.depth + 1)
            except UnexpectedToken:  # LALR's look-aheads are a superset.
                state.following[terminal.name] = None
        return state.following[terminal.name]

    def parse(self, rule: str, text: str, folded: str, start: int) -> tuple[int, dict[str, str]] | None:
        """Return the end and the fields of the longest reading of the rule that begins at `start`."""
        best = self._longest(self.start(rule), text, folded, start, ())
        if best is None:
            return None
        spans, plan = best
        fields = {name: alias or text[spans[first][0] : spans[last][1]].strip() for name, first, last, alias in plan}
        return spans[-1][1], fields

    def _longest(
        self, state: State, text: str, folded: str, at: int, spans: tuple[Span, ...]
    ) -> tuple[tuple[Span, ...], _Plan] | None:
        best = (spans, state.plan) if state.plan is not None else None
        if spans and text.startswith(" ", at):
            at += 1
        for terminal in state.options:
            for read, reached in self._readings(state, terminal, text, folded, at):
                found = self._longest(reached, text, folded, read[-1][1], spans + read)
                if found and (best is None or _rank(found[0]) > _rank(best[0])):
                    best = found
        return best

    def _readings(
        self, state: State, terminal: Terminal, text: str, folded: str, at: int
    ) -> Iterator[tuple[tuple[Span, ...], State]]:
        if terminal.name != GAP:
            if (end := terminal.end(text, folded, at)) > at and (reached := self.after(state, terminal)):
                yield ((at, end),), reached
        elif gap := self.after(state, terminal):
            starts = ((closer.search(text, folded, at), closer) for closer in gap.options)
            for start, closer in sorted(starts, key=lambda pair: pair[0]):
                if start >= 0 and (reached := self.after(gap, closer)):
                    yield ((at, start), (start, closer.end(text, folded, start))), reached
            if gap.plan is not None:
                yield ((at, max(at, len(text))),), gap

    def _state(self, parser: InteractiveParser, depth: int) -> State:
        choices = parser.choices()  # type: ignore[no-untyped-call]
        plan = None
        if "$END" in choices:
            try:
                tree = _fork(parser).feed_token(Token("$END", ""))
                plan = tuple(self._fields(tree))
            except UnexpectedToken:
                pass
        options = tuple(self._terminals[name] for name in sorted(choices) if name in self._terminals)
        return State(parser, depth, options, plan)

    def _fields(self, tree: Tree[Token]) -> Iterator[tuple[str, int, int, str | None]]:
        """The one transformer: a sub-rule is a field, `status_as_code` is `status`, and an alias is the value."""
        for child in tree.children:
            if isinstance(child, Tree) and (tokens := [int(t) for t in child.scan_values(lambda _: True)]):
                origin = self._aliased.get(child.data)
                yield field_name(origin or str(child.data)), tokens[0], tokens[-1], str(child.data) if origin else None
                yield from self._fields(child)


def field_name(rule: str) -> str:
    return rule.partition("_as_")[0]


def _joined(edge: str, neighbour: str) -> bool:
    """A digit beside a letter starts a new word, as in `rocm6.4`."""
    return edge.isalnum() and ("a" <= neighbour <= "z" or (edge.isdigit() and neighbour.isdigit()))


def _rank(spans: tuple[Span, ...]) -> tuple[int, int]:
    """The longer reading wins, and of two as long, the one that tells more apart."""
    return spans[-1][1], len(spans)


def _fork(parser: InteractiveParser) -> InteractiveParser:
    """Lark reuses the children of inlined rules in place, so each fork needs trees of its own."""
    fork: InteractiveParser = parser.copy(deepcopy_values=False)  # type: ignore[no-untyped-call]
    stack = fork.parser_state.value_stack
    stack[:] = [Tree(value.data, list(value.children)) if isinstance(value, Tree) else value for value in stack]
    return fork
