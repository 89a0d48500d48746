# Traits that decide which fixes suit a reporter.
format: 1
traits:
  # Fixes for Linux say `lacks` of these two, so that they also reach reports that name no system.
  native-windows:
    - os: windows
  windows-host:
    - os: [windows, wsl]

  uses-torch:
    - any: [{has: pytorch}, {has: comfyui}, {has: sd-webui}, {has: vllm}]
      lacks: ollama
    # Its own frames outweigh a passing mention of another program.
    - log: ["{site|dist}-packages/torch/*"]
  # The reporter runs code that they can add a line to, not a packaged application.
  torch-script:
    - has: pytorch
      lacks: [comfyui, sd-webui, vllm, ollama]
  image-generator:
    - has: comfyui
    - has: sd-webui
  # Not a game or a desktop, which fail with the same kernel messages.
  compute-app:
    - any: [{has: uses-torch}, {has: ollama}, {has: llama-cpp}, {has: tensorflow}]
    - log: [rocm, hipcc, opencl]

  after-update:
    - says:
        - "{after|since}~{update|updates|updating|updated|upgrade|upgrading|upgraded}"
        - "{used to work|regression|worked before|previously worked}"
        - "{worked|works|fine}~{previous|older|earlier}"

  # Small RDNA2 chips run gfx1030's code as it is, and most builds have nothing else for them.
  needs-its-override:
    - gfx: [gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]
      lacks: [override-other-generation, override-malformed]
      unless: [{gfx: ["gfx11*", "gfx12*"]}]
