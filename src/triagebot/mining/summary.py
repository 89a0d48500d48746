"""The findings in a few lines, for the terminal."""

from pathlib import Path

from triagebot.mining.findings import Findings
from triagebot.render.wording import counted

_CAUSES = 5


def summarize(findings: Findings, folder: Path) -> str:
    verdicts, actions, total = findings.verdicts, findings.actions, len(findings.issues)
    lines = [
        f"{counted(total, 'issue')}, {counted(len(findings.skipped), 'record')} skipped",
        f"{counted(total - verdicts['none'], 'AMD GPU failure')}: {verdicts['diagnosed']:,} diagnosed, "
        f"{verdicts['suspected']:,} suspected, {verdicts['unknown']:,} unknown",
        *(f"{count:>8,}  {cause}" for cause, count in findings.causes.most_common(_CAUSES)),
        f"Open: {actions['known-fix']:,} with a known fix, {actions['needs-info']:,} waiting for information, "
        f"{actions['reported-fixed']:,} reported as fixed",
        f"{counted(len(findings.duplicates), 'group')} of duplicates, {counted(len(findings.spikes), 'spike')}, "
        f"{counted(len(findings.clusters), 'cluster')} with a draft signature",
        *findings.caveats,
        f"Report: {folder / 'report.html'}",
    ]
    return "\n".join(lines)
