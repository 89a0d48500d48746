# What `triagebot collect` runs, in the order of the report. plan.py describes the fields.
# A check with `probe` and no `run` takes its command from signatures/tables/probes.yaml. Probes that are not named
# here are run when the diagnosis asks for them.
format: 1
checks:
  pci-devices:
    title: AMD devices on the bus
    probe: pci-devices
    needs: lspci
    gpu: true
    finds_gpu: '\[1002:'

  adapters:
    title: Graphics adapters
    places: [windows, wsl]
    run:
      - - powershell.exe
        - -Command
        - >-
          Get-CimInstance Win32_VideoController | Format-List Name, DriverVersion,
          @{n='PCI'; e={$_.PNPDeviceID -replace '.*VEN_(....)&DEV_(....).*', '$1:$2'}}
    expect: '^Name +:'
    finds_gpu: '1002:|Radeon'

  gpu-list:
    title: GPUs that ROCm can use
    probe: gpu-list
    places: [linux, wsl, container]
    needs: rocminfo
    not_for: [ollama-client]
    gpu: true
    finds_gpu: 'gfx\d|ROCk module.* is loaded|Permission denied'

  hip-devices:
    title: GPUs that HIP can use
    probe: gpu-list
    places: [windows]
    run: [[hipInfo]]
    not_for: [ollama-client]
    keep: '(?i)device#|name|error'
    gpu: true
    finds_gpu: 'gfx\d'

  windows-driver:
    title: HIP runtimes
    probe: windows-driver
    expect: '(?i)DriverVersion|hip'
    keep: '(?i)hip'
    gpu: true

  device-access: {title: Device permissions, probe: device-access, gpu: true, not_for: [ollama-client]}
  # Permissions do not tell all: a container's cgroup or the driver can still refuse.
  device-opens:
    title: Opening the device
    probe: device-access
    places: [linux, container]
    run:
      - - "{{self}}"
        - -I
        - -c
        - |-
          import os, sys
          try: os.close(os.open(sys.argv[1], os.O_RDWR)); print('/dev/kfd opens')
          except OSError as error: print('open /dev/kfd:', error.strerror)
        - "{{device}}"
    gpu: true
    not_for: [ollama-client]
    unless_installed: ollama
  wsl-runtime: {title: WSL device and runtime, probe: wsl-runtime, gpu: true}
  driver-status: {title: Kernel driver, probe: driver-status, gpu: true}
  boot-options: {title: Boot options, probe: boot-options, gpu: true}
  gpu-memory: {title: GPU memory, probe: gpu-memory, gpu: true}
  rocm-libraries: {title: ROCm libraries, probe: rocm-libraries, gpu: true, not_for: [ollama]}
  gpu-variables: {title: Variables, probe: gpu-variables, gpu: true, not_for: [ollama-client]}

  # Not pip, which uv's environments and some embedded Pythons lack. This imports no package.
  python-packages:
    title: Python packages
    probe: python-packages
    run:
      - - "{{python}}"
        - -c
        - >-
          import re, sys; from importlib.metadata import distributions;
          print('Python version:', sys.version.split()[0]); print('Python executable:', sys.executable);
          found = {str(each.metadata['Name']) + ' ' + str(each.version) for each in distributions()};
          wanted = 'torch|rocm|triton|numpy|amdsmi|nvidia|xformers|bitsandbytes|tensorflow|jax';
          [print(line) for line in sorted(found) if re.search(wanted, line, re.I)]
    expect: '^Python version: '

  torch-build:
    title: PyTorch build
    probe: torch-build
    package: '^torch '
    # Most of its output is lscpu's.
    drop: >-
      ^(Vulnerability|Flags|NUMA|L[123][di]? cache|BogoMIPS|Address sizes|Byte Order|CPU (op-mode|family|max|min|MHz)|CPU\(s\) scaling|On-line|Stepping|Frequency boost|Virtualization|(Thread|Core|Socket)\(s\))
  arch-list: {title: Targets of this PyTorch, probe: arch-list, package: '^torch ', gpu: true}
  torch-devices: {title: GPUs that PyTorch sees, probe: torch-devices, package: '^torch ', gpu: true}

  # With no command to show a failure, the smallest use of the GPU does.
  smallest-job:
    title: Adding two numbers on the GPU
    run: [["{{python}}", -c, "import torch; print((torch.ones(1, device='cuda') + 1).item())"]]
    package: '^torch \S*rocm'
    gpu: true
    without_command: true
  # Someone who runs ollama may have a PyTorch that was never meant for the GPU.
  smallest-job-other-build:
    title: Adding two numbers on the GPU
    run: [["{{python}}", -c, "import torch; print((torch.ones(1, device='cuda') + 1).item())"]]
    package: '^torch (?!\S*rocm)'
    gpu: true
    without_command: true
    unless_installed: ollama

  # https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx
  ollama-service:
    title: Log of the ollama service
    probe: ollama-log
    app: ollama-client
    places: [linux, wsl]
    run:
      - [journalctl, --unit=ollama, --boot, --no-pager, --output=short-iso]
      - [journalctl, --user-unit=ollama, --boot, --no-pager, --output=short-iso]
    installed: ollama
    expect: 'level=|\[\d+\]: '
    restart: 'server config'
    log: true
    hint: >-
      To add it, run `sudo journalctl -u ollama -b > ollama.log` and give that file to `--log`.
  ollama-file:
    title: Log of the ollama server
    probe: ollama-log
    app: ollama-client
    files: ["$LOCALAPPDATA/Ollama/server.log", "~/.ollama/logs/server.log"]
    restart: 'server config'
    log: true

  # ComfyUI Desktop keeps a log, and so does ComfyUI-Manager. ComfyUI by itself keeps none.
  comfyui-file:
    title: Log of ComfyUI
    app: comfyui
    folders:
      - "."
      - ComfyUI
      - "$PYTHON_FOLDER/.."
      - "$PYTHON_FOLDER/../.."
      - "$PYTHON_FOLDER/../ComfyUI"
      - "~/ComfyUI"
      - "~/comfy/ComfyUI"
      - "~/Documents/ComfyUI"
      - "$APPDATA/ComfyUI"
    files: [comfyui.log, "comfyui_*[0-9].log", user/comfyui.log, "user/comfyui_*[0-9].log", logs/comfyui.log]
    restart: 'ComfyUI startup time'
    log: true

  previous-boot-log:
    title: Kernel log of the previous boot
    probe: previous-boot-log
    places: [linux]
    run: [[journalctl, -k, -b, "-1", --no-pager, --output=short-iso]]
    after_freeze: true
    expect: 'kernel: '
    kernel: true
    log: true
    gpu: true
    hint: >-
      To add it, run `sudo journalctl -k -b -1 | grep -iE 'amdgpu|kfd|lockup' > previous.log` and give that file to `--log`.

  kernel-log:
    title: Kernel log
    probe: kernel-log
    places: [linux, container]
    run:
      - [journalctl, -k, -b, --no-pager, --output=short-iso]
      - [dmesg, --time-format=iso]
      - [dmesg]
    expect: 'kernel: |^\d{4}-\d\d-\d\dT|^\[|amdgpu'
    kernel: true
    log: true
    gpu: true
    finds_gpu: 'amdgpu \d{4}:'
    hint: >-
      To add it, run `sudo dmesg | grep -iE 'amdgpu|kfd' > kernel.log` on the host and give that file to `--log`.

  windows-events:
    title: Resets of the display driver
    probe: windows-events
    places: [windows, wsl]
    run:
      - - powershell.exe
        - -Command
        - >-
          Get-WinEvent -ErrorAction SilentlyContinue -MaxEvents 5
          -FilterHashtable @{LogName='System'; Id=4101; StartTime=(Get-Date).AddDays(-{{days}})}
          | Format-List TimeCreated, Message; exit 0
    log: true
    gpu: true

  firmware-version:
    title: Firmware version
    probe: firmware-version
    on_demand: true
    expect: 'firmware version'
    hint: Only root can read it.

# The rest of a kernel log is about disks, networks and other programs: private, and not the GPU's fault.
kernel:
  keep:
    - 'amdgpu|amdxdna|amdkcl|kfd|\[drm|\[ttm|PM: suspend (entry|exit)'
    - 'lockup|blocked for more|kernel panic|BUG:'
    - 'Killed process \d+ \((python|pt_|ollama|llama|vllm|ray|comfy|kobold|clang|hip)'
    - 'segfault at.*(hip|hsa|roc|miopen|torch)'
  # Kept where they name the address of a GPU, or of a bridge that leads to one.
  keep_of_gpu:
    - 'AMD-Vi: Event|DMAR: .*fault|AER: |PCIe Bus Error|pciehp|vfio-pci'
    - 'BAR \d.*(no space|fail|can.t)|\[(mem|io) .*(no space|fail|can.t)|Unable to change power state|not ready \d+ms'
  drop: ['(i915|xe|nouveau|nvidia|ast|mgag200) \d{4}:|\[(i915|xe|nvidia\w*)\]']

# A harmless complaint of many wheels, which our own imports of torch would provoke.
python_noise: 'amdgpu\.ids: No such file'

# It means something only while the failing job runs.
never: [temperatures]

# The previous boot ended in a freeze or a reset if its journal ends without one of these.
shutdown:
  run: [journalctl, -b, "-1", --no-pager, --quiet, --lines=200, --output=short-iso]
  any_line: '^\d{4}-'
  clean: 'Journal stopped|systemd-shutdown|Reached target .*(Shutdown|Reboot|Power.?Off|Exit the Session)'

# Matched against the user's command, with the program's bare name as its first word.
applications:
  - {command: '^ollama\b', traits: [ollama], python: false, logging: {OLLAMA_DEBUG: "1"}}
  # The server has an account, variables and a log of its own. Those of this shell would mislead.
  - {command: '^ollama\b(?! serve\b)', traits: [ollama-client], python: false}
  - {command: '^llama-', traits: [llama-cpp], python: false}
  # These find a Python of their own, which is not the one on PATH.
  - {command: '^(docker|podman|apptainer|singularity|distrobox|ssh|wsl|conda|mamba|micromamba|pixi)\b', python: false}

tool_folders: [/opt/rocm/bin, $ROCM_PATH/bin, $HIP_PATH/bin, /usr/sbin, /sbin]

# What logging adds by the million: below the warning level of HIP, MIOpen and RCCL.
chatter: '(?:\x1b\[[\d;]*m)*(?::[345]:|MIOpen\(\w+\): (?:Info|Trace|Command)|\S+:\d+:\d+ \[-?\d+\] NCCL INFO)'

# A GPU is a PCI device of this vendor, in the class of display controllers or of accelerators.
pci: {vendor: "1002", name: AMD/ATI, classes: ["03", "12"], device_file: dev/kfd}
