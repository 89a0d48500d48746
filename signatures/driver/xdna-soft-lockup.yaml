format: 1
title: the NPU driver (amdxdna) locks up a CPU when the program exits
why: >-
  While the process's memory is being released, amdxdna waits for a lock that never comes free. The GPU driver is not
  involved.
owner: kernel
component: amdxdna
sources:
  - https://github.com/amd/xdna-driver/issues/595
evidence: {}
