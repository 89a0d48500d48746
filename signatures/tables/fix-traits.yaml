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
