name: triagebot
description: Names the root cause in reports of failing AMD GPUs, or asks for the one diagnostic that is missing.
branding:
  icon: cpu
  color: red
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false
    - name: Install triagebot
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/triagebot"
        "$RUNNER_TEMP/triagebot/bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Triage
      shell: bash
      env:
        GITHUB_TOKEN: ${{ github.token }}
      run: |
        "$RUNNER_TEMP/triagebot/bin/triagebot" action
