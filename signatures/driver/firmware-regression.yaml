format: 1
title: a firmware update broke the GPU
why: >-
  Some releases of linux-firmware and amdgpu-dkms-firmware shipped a faulty file, such as MES 0x83 for gfx1151 in
  20251125. Programs that have not changed then fail after a routine update.
owner: kernel
component: firmware
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5724
  - https://github.com/ROCm/legacy-rocm-build/issues/5747
  - https://github.com/ROCm/legacy-rocm-build/issues/5616
  - https://github.com/ROCm/legacy-rocm-build/issues/5991
  - https://github.com/ROCm/legacy-rocm-build/issues/5499
evidence: {}
