format: 1
title: this MIOpen build creates its BatchNorm database with a column missing
why: >-
  Builds that keep tuning data in SQLite create the table without the mode column that BatchNorm queries. A fresh file
  has the same fault.
owner: rocm
component: miopen
parent: miopen.db-corrupt
sources:
  - https://github.com/ROCm/rocm-libraries/issues/5452
  - https://github.com/ROCm/legacy-rocm-build/issues/5441
  - https://github.com/NixOS/nixpkgs/issues/498893
evidence: {}
