"""The charts, as Plotly figures. A point's `customdata` is the table's filter for the issues behind it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import plotly.graph_objects as go

from triagebot.mining.findings import Findings
from triagebot.mining.mined import Mined

_CAUSES = 15
_COLUMNS = 14
_MONTHS = 48
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_LAYOUT = {
    "template": "none",
    "font": {"family": "system-ui, sans-serif", "size": 12, "color": "#1f2933"},
    "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
    "xaxis": {"automargin": True, "fixedrange": True},
    "yaxis": {"automargin": True, "fixedrange": True},
    "legend": {"orientation": "h", "yanchor": "bottom", "y": 1.0, "x": 0, "traceorder": "normal"},
    "barmode": "stack",
}


def _count_axis(highest: int) -> dict[str, Any]:
    return {"title": "issues", "dtick": 1 if highest < 6 else None, "tickformat": ",d"}


def _by_count(findings: Findings, causes: Sequence[str]) -> Any:
    counts = Counter((issue.answer.cause, issue.answer.verdict) for issue in findings.issues)
    figure = go.Figure(layout=_LAYOUT)
    for verdict, colour in (("diagnosed", _COLOURS[0]), ("suspected", "#9ecae1")):
        figure.add_bar(
            name=verdict,
            orientation="h",
            y=causes,
            x=[counts[cause, verdict] for cause in causes],
            customdata=[{"cause": cause, "verdict": verdict} for cause in causes],
            marker_color=colour,
            hovertemplate=f"%{{y}}: %{{x}} {verdict}<extra></extra>",
        )
    figure.update_xaxes(_count_axis(findings.causes[causes[0]]))
    return figure.update_layout(height=110 + 22 * len(causes), yaxis={"autorange": "reversed", "ticksuffix": " "})


def _over_time(findings: Findings, causes: Sequence[str]) -> Any:
    failures = [issue for issue in findings.issues if issue.created_at and issue.answer.verdict != "none"]
    if not failures:
        return None
    months = [int(issue.created_at[:4]) * 12 + int(issue.created_at[5:7]) - 1 for issue in failures]
    step = 1 if max(months) - min(months) < _MONTHS else 3
    named = dict(zip(causes, _COLOURS, strict=False))
    counts: Counter[tuple[str, int]] = Counter()
    for issue, month in zip(failures, months, strict=True):
        cause = issue.answer.cause
        counts[cause if cause in named else "other causes" if cause else "no known cause", month - month % step] += 1
    figure = go.Figure(layout=_LAYOUT)
    for name, colour in (named | {"other causes": "#b8c2cc", "no known cause": "#52606d"}).items():
        periods = sorted(month for series, month in counts if series == name)
        figure.add_bar(
            name=name,
            x=[f"{month // 12}-{month % 12 + 1:02}-01" for month in periods],
            y=[counts[name, month] for month in periods],
            xperiod=f"M{step}",
            xperiodalignment="middle",
            customdata=[{"cause": name}] * len(periods) if name in named else None,
            marker_color=colour,
            hovertemplate=f"{name}, %{{x|%b %Y}}: %{{y}}<extra></extra>",
        )
    for day, release in {(spike.day, spike.release) for spike in findings.spikes}:
        figure.add_shape(type="line", x0=day, x1=day, y0=0, y1=1, yref="paper", line={"dash": "dot", "width": 1})
        figure.add_annotation(x=day, y=1, yref="paper", text=release, showarrow=False, xanchor="right", yanchor="top")
    figure.update_xaxes(type="date", tickformat="%b %Y", dtick="M1" if max(months) - min(months) < 6 else None)
    figure.update_yaxes(
        _count_axis(max(Counter(month // step for month in months).values())),
        title=f"issues a {'month' if step == 1 else 'quarter'}",
    )
    return figure.update_layout(height=max(110 + 22 * len(causes), 340))


def _natural(text: str) -> list[str]:
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", text)]


def _against(findings: Findings, causes: Sequence[str], key: str, fact: Callable[[Mined], str | None]) -> Any:
    # Plotly reads tags in a label, so only plain names become one.
    stated = ((issue.answer.cause, fact(issue) or "") for issue in findings.issues if issue.answer.cause in causes)
    pairs = [(cause, value) for cause, value in stated if re.fullmatch(r"[\w.+-]{1,20}", value)]
    if not pairs:
        return None
    counts, common = Counter(pairs), Counter(value for _, value in pairs).most_common(_COLUMNS)
    # A target's last two characters are hexadecimal digits, so length comes first there.
    columns = sorted(dict(common), key=_natural if key == "rocm" else lambda value: [f"{len(value):02}", value])
    figure = go.Figure(layout=_LAYOUT)
    figure.add_heatmap(
        x=columns,
        y=causes,
        z=[[counts[cause, value] or None for value in columns] for cause in causes],
        text=[[str(counts[cause, value] or "") for value in columns] for cause in causes],
        customdata=[[{"cause": cause, key: value} for value in columns] for cause in causes],
        colorscale=[[0, "#e3f0fa"], [1, "#08457e"]],
        texttemplate="%{text}",
        textfont={"size": 11},
        hovertemplate="%{y} on %{x}: %{z}<extra></extra>",
        **{"zmin": 0, "xgap": 2, "ygap": 2, "showscale": False, "hoverongaps": False},
    )
    figure.update_xaxes(type="category", side="top", showgrid=False, dtick=1)
    figure.update_yaxes(autorange="reversed", showgrid=False, ticksuffix=" ")
    return figure.update_layout(height=80 + 22 * len(causes))


def charts(findings: Findings) -> dict[str, Any]:
    """Those for which there is data, by the id of their place in the page."""
    causes = [cause for cause, _ in findings.causes.most_common(_CAUSES)]
    figures = {
        "by-count": _by_count(findings, causes) if causes else None,
        "over-time": _over_time(findings, causes),
        "by-gfx": _against(findings, causes, "gfx", lambda issue: issue.answer.gfx),
        "by-rocm": _against(findings, causes, "rocm", lambda issue: issue.series),
    }
    return {name: figure for name, figure in figures.items() if figure is not None}
