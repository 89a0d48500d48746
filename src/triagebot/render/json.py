"""The report as JSON."""

import json

from triagebot.model.report import Report


def render_json(report: Report) -> str:
    """ASCII only, so that no console's code page can damage it and no control character reaches a terminal."""
    return json.dumps(report.model_dump(mode="json"), indent=2)
