format: 1
title: the nodes cannot reach each other over the network that RCCL chose
why: >-
  RCCL picks a network interface by itself, and may take one that does not lead to the other nodes. RDMA also needs a
  working fabric and a matching plugin.
owner: setup
component: rccl
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5567
  - https://github.com/ROCm/aws-ofi-rccl/issues/16
  - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/28
  - https://github.com/uccl-project/uccl/issues/641
  - https://github.com/NVIDIA/nccl/issues/928
evidence: {}
