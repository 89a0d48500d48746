"""Runs one peer on files, in the peers' own environment, and prints the processor seconds that each file took."""

import sys
import time
from pathlib import Path


def drain3():
    """The default configuration: no masking rules, and no snapshots."""
    from drain3 import TemplateMiner
    from drain3.template_miner_config import TemplateMinerConfig

    def run(file):
        miner = TemplateMiner(config=TemplateMinerConfig())
        with file.open(encoding="utf-8") as lines:
            for line in lines:
                miner.add_log_message(line.rstrip())

    return run


def node_scraper():
    from nodescraper.models import SystemInfo
    from nodescraper.plugins.inband.dmesg.dmesg_analyzer import DmesgAnalyzer
    from nodescraper.plugins.inband.dmesg.dmesgdata import DmesgData

    def run(file):
        DmesgAnalyzer(SystemInfo()).analyze_data(DmesgData(dmesg_content=file.read_text("utf-8")))

    return run


if __name__ == "__main__":
    work = {"drain3": drain3, "node-scraper": node_scraper}[sys.argv[1]]()
    for name in sys.argv[2:]:
        start = time.process_time()
        work(Path(name))
        print(time.process_time() - start)
