format: 1
title: one of the installed packages works only with NVIDIA GPUs
why: >-
  PyTorch for ROCm calls its device "cuda", so programs take their CUDA path. A package compiled for CUDA then looks
  for NVIDIA's driver or libraries.
owner: setup
component: setup
scope: Any AMD GPU. Common with CTranslate2 (faster-whisper), bitsandbytes and xFormers.
probes: [python-packages, torch-build]
fixes:
  - id: disable-xformers
    text: Start ComfyUI with `--disable-xformers`, or uninstall xformers.
    when: {has: comfyui, log: xformers, also: [built for, not built, operator, error]}
    tried: {log: "--disable-xformers"}
    source: https://github.com/Comfy-Org/ComfyUI/blob/master/comfy/cli_args.py
  - id: rocm-build-of-package
    text: >-
      Install a ROCm build of the last package in the traceback, if it has one. Otherwise set that part to run on the
      CPU, or remove it if it is optional.
    risk: Installing it can pull in PyPI's torch over yours, and the CPU is much slower.
    source: https://github.com/absadiki/subsai/issues/67
avoid:
  - Installing or updating NVIDIA's driver.
  - Changing the ROCm version.
sources:
  - https://github.com/absadiki/subsai/issues/67
  - https://github.com/debpalash/VoiceStudio/issues/1529
  - https://github.com/WEIFENG2333/VideoCaptioner/issues/796
  - https://github.com/broncotc/bitsandbytes-rocm/issues/2
  - https://github.com/pytorch/pytorch/issues/139410
evidence: {}
