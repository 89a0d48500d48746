format: 1
title: the GPU dropped off the PCIe bus, or its link is faulty
why: >-
  The link went down or is corrupting data, through a riser, cable, slot, power supply or sleep state. The driver can
  then read nothing from the card, and all its parts fail together.
owner: hardware
component: pcie
sources:
  - https://github.com/vladmandic/sdnext/issues/4363
  - https://github.com/minisforum-docs/MS-02-Ultra/issues/26
  - https://github.com/CachyOS/linux-cachyos/issues/794
  - https://github.com/rockowitz/ddcutil/issues/629
  - https://github.com/ellyq/coreboot/issues/4
evidence: {}
