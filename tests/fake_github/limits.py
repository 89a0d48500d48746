"""GitHub's rate limits, for each caller, on a clock that can run fast."""

import math
from collections import defaultdict, deque

from tests.fake_github.routing import Answer

_SECONDARY = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."


class Limits:
    """A window is (requests, seconds). `speed` is how many of GitHub's seconds pass in one of ours."""

    def __init__(self, speed=1, *, hourly=5000, writes=((80, 60), (500, 3600)), searches=((30, 60),)):
        self.speed, self.hourly, self.writes, self.searches = speed, hourly, writes, searches
        self._hours = {}
        self._recent = defaultdict(deque)

    def charge(self, request):
        """Return the headers for an answer, or raise the refusal."""
        key, now = request.caller.key, request.at
        if request.path.startswith("/search/"):
            self._slide(("search", key), self.searches, now, "API rate limit exceeded for search.")
            return {}
        reset, used = self._hours.get(key, (0, 0))
        if now >= reset:
            reset, used = now + 3600 / self.speed, 0
        headers = {
            "x-ratelimit-limit": str(self.hourly),
            "x-ratelimit-remaining": str(max(self.hourly - used - 1, 0)),
            "x-ratelimit-reset": str(math.ceil(reset)),
        }
        if used >= self.hourly:
            raise Answer(403, "API rate limit exceeded.", headers)
        self._hours[key] = (reset, used + 1)
        if request.writes:
            self._slide(("write", key), self.writes, now, _SECONDARY)
        return headers

    def _slide(self, key, windows, now, message):
        recent = self._recent[key]
        for count, seconds in windows:
            if len(recent) >= count and (wait := recent[-count] + seconds / self.speed - now) > 0:
                raise Answer(403, message, {"Retry-After": str(math.ceil(wait))})
        recent.append(now)
