format: 1
title: a wheel was built for another major version of NumPy
why: >-
  Code compiled for NumPy 1 does not work with NumPy 2. PyTorch only warns on import, and fails later when a tensor is
  turned into an array.
owner: setup
component: setup
sources:
  - https://rocm.docs.amd.com/projects/radeon/en/docs-6.4.2/docs/install/native_linux/install-pytorch.html
  - https://github.com/deepbeepmeep/Wan2GP/issues/1073
  - https://github.com/patientx/ComfyUI-Zluda/issues/223
  - https://github.com/facefusion/facefusion/pull/840
  - https://github.com/ROCm/torch_migraphx/pull/258
evidence: {}
