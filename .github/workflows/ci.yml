name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  all:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # ThreadSanitizer's runs switch address randomisation off.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The compat step builds earlier releases.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  # The library as a host gets it: built, installed, found by CMake, and run. Each must give the same hash.
  library:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14] # On Windows, CMake picks Visual Studio, and so MSVC.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false # Content is hashed, so its bytes must be the same everywhere.
      - uses: actions/checkout@v4
      - name: Build
        run: |
          cmake -S . -B build -DMIEN_TOOLS=OFF -DMIEN_TESTS=OFF -DMIEN_ASSERTS=ON
          cmake --build build --config Release --parallel
          cmake --install build --config Release --prefix prefix
          cmake -S tests/consumer -B host -DCMAKE_PREFIX_PATH="$PWD/prefix" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/prefix/bin"
          cmake --build host --config Release
      - name: Test
        run: |
          for library in static shared; do
            for file in scenes/models/pip.glb scenes/characters/pip.json; do
              "prefix/bin/$library" "$file" | tr -d '\r' >>"$library.txt"
            done
          done
          diff static.txt shared.txt
          prefix/bin/scenes scenes/*/scene.json | tr -d '\r' >>static.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: static.txt

  same-hashes:
    needs: library
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
      - run: diff --from-file ubuntu-24.04/static.txt windows-2022/static.txt macos-14/static.txt
