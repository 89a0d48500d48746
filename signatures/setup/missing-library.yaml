format: 1
title: a shared library that the program needs cannot be found
why: >-
  The library is not installed, is in a folder that the loader does not search, or is from another major version than
  the program was built for.
owner: setup
component: setup
sources:
  - https://github.com/ggml-org/llama.cpp/issues/25807
  - https://github.com/mozilla-ai/llamafile/issues/547
  - https://github.com/oobabooga/textgen/issues/6169
  - https://github.com/virchau13/automatic1111-webui-nix/pull/14
  - https://github.com/ROCm/rocm-systems/issues/7701
evidence: {}
