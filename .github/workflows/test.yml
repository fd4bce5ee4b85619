name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      PIP_NO_CACHE_DIR: "1" # the wheels would be kept beside what they unpack to
    steps:
      # The environment takes 7.7 GB, mostly PyTorch's CUDA libraries. A CPU build of torch alone is no way out:
      # torchvision, which aimet-torch imports, does not load beside a build other than its own.
      - name: Remove the runner's toolchains for other languages, to make room
        run: |
          sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup /usr/share/swift
          df -h .
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, and check every recipe
        run: .ci/run
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: zoo-check
          path: build/zoo-check.xml
