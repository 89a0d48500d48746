format: 1
title: system RAM ran out, not GPU memory
why: >-
  Loading, offloading or pinning the model filled the host's RAM, so an allocation failed or the kernel killed the
  process. Memory that the BIOS reserves for an APU does not count as RAM.
owner: setup
component: memory
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/4685
  - https://github.com/Comfy-Org/ComfyUI/issues/13730
  - https://github.com/Comfy-Org/ComfyUI/issues/9604
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/1863
  - https://github.com/vladmandic/sdnext/issues/3268
evidence: {}
