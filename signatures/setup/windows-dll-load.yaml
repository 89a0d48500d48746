format: 1
title: Windows cannot load a ROCm or PyTorch DLL
why: >-
  The DLL in the message is usually present. Another that it depends on is missing (error 126), fails to start (1114)
  or is not a valid DLL (193).
owner: setup
component: setup
sources:
  - https://github.com/patientx/ComfyUI-Zluda/issues/5
  - https://github.com/patientx/ComfyUI-Zluda/issues/44
  - https://github.com/ROCm/TheRock/issues/1309
  - https://github.com/ROCm/TheRock/issues/1155
  - https://github.com/ROCm/TheRock/issues/2793
evidence: {}
