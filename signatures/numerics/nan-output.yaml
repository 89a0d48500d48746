format: 1
title: the GPU computes NaN or wrong values
why: >-
  Either half precision overflows, or a kernel gives wrong results on this GPU. NaN shows as a black image, or as
  repeated or senseless text.
owner: rocm
component: numerics
symptom: true
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/14379
  - https://github.com/Comfy-Org/ComfyUI/issues/16313
  - https://github.com/Comfy-Org/ComfyUI/issues/12839
  - https://github.com/hydrian/stable-diffusion-webui-rocm/issues/7
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/10296
evidence: {}
