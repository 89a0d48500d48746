import json

from tests.render.reports import report_quoting
from triagebot.render.json import render_json


def test_json_is_the_reports_dump_in_ascii():
    report = report_quoting("\u202e\x9b错误")
    text = render_json(report)
    assert text.isascii() and json.loads(text) == report.model_dump(mode="json")
    assert json.loads(text)["schema"] == 1
