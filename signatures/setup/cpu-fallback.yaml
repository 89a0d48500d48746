format: 1
title: the program is running on the CPU, not on your GPU
why: >-
  It found no GPU that it could use and carried on without one, so it works but is slow. The reason is usually in the
  first lines of its log.
owner: setup
component: setup
symptom: true
sources:
  - https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx
evidence: {}
