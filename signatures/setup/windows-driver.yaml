format: 1
title: the Adrenalin driver does not match the program's HIP runtime
why: >-
  On Windows, each HIP runtime works with a certain range of graphics drivers. Outside it, the runtime is missing,
  finds no GPU or crashes.
owner: setup
component: windows-driver
parent: setup.no-gpu-detected
sources:
  - https://github.com/ollama/ollama/issues/6567
  - https://github.com/vosen/ZLUDA/issues/326
  - https://github.com/GPUOpen-LibrariesAndSDKs/Orochi/issues/35
  - https://github.com/lemonade-sdk/llamacpp-rocm/issues/83
  - https://github.com/likelovewant/ollama-for-amd/issues/36
evidence: {}
