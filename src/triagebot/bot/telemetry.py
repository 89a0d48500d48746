"""Logs as JSON lines, and Prometheus metrics. Neither holds a secret or any text of an issue."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from triagebot.github.failures import GitHubError, RateLimitError, RefusedError

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
DELIVERIES = Counter("triagebot_deliveries", "Webhook deliveries", ["outcome"], registry=REGISTRY)
ANSWER_SECONDS = Histogram("triagebot_answer_seconds", "Time to answer a delivery", registry=REGISTRY)
JOBS = Counter("triagebot_jobs", "Runs of jobs", ["outcome"], registry=REGISTRY)
VERDICTS = Counter("triagebot_verdicts", "Triages of threads", ["verdict"], registry=REGISTRY)
BAD_CONFIGS = Counter("triagebot_bad_configs", "Visits that a bad config stopped", registry=REGISTRY)
REQUESTS = Counter("triagebot_github_requests", "Requests to GitHub", ["kind", "outcome"], registry=REGISTRY)
WAITING = Gauge("triagebot_jobs_waiting", "Jobs that are queued, delayed or running", registry=REGISTRY)
SET_ASIDE = Gauge("triagebot_jobs_set_aside", "Jobs that kept failing", registry=REGISTRY)

_SECRETS = re.compile(r"\bgh[a-z]_[\w.-]+|\beyJ[\w.-]{20,}|(?<=://)[^/@\s]+(?=@)|-----BEGIN[^\"]*?KEY-----[^\"]*")
_logger = logging.getLogger("triagebot")


def count_request(verb: str, error: GitHubError | None) -> None:
    kinds = {type(None): "ok", RateLimitError: "limited", RefusedError: "refused"}
    REQUESTS.labels("read" if verb == "GET" else "write", kinds.get(type(error), "unavailable")).inc()


def scrubbed(text: str) -> str:
    """For what libraries put into their errors."""
    return _SECRETS.sub("[secret]", text)


def log(event: str, level: int = logging.INFO, *, trace: bool = False, **fields: object) -> None:
    _logger.log(level, event, exc_info=trace, extra={"fields": fields})


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "fields", {"logger": record.name}),
            **({"trace": self.formatException(record.exc_info)} if record.exc_info else {}),
        }
        return json.dumps({name: scrubbed(one) if isinstance(one, str) else one for name, one in entry.items()})


def start_logging() -> None:
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _logger.setLevel(logging.INFO)
    # These two give themselves a handler of their own, with another format.
    for name in ("dbos", "github"):
        logging.getLogger(name).handlers = [handler]
        logging.getLogger(name).propagate = False
