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

  # The library's tests; and the library as a host gets it: installed, found by CMake, and run for a hash.
  library:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14] # On Windows, CMake picks Visual Studio, and so MSVC.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: scripts/need libcmocka-dev libjansson-dev libmeshoptimizer-dev locales
      - if: runner.os == 'macOS'
        run: brew install cmocka jansson
      - name: Build
        run: |
          cmake -S . -B build -DMIEN_TOOLS=OFF -DMIEN_ASSERTS=ON
          cmake --build build --config Release --parallel 4
          cmake --install build --config Release --prefix prefix
          cmake -S tests/consumer -B host -DCMAKE_PREFIX_PATH="$PWD/prefix" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/prefix/bin"
          cmake --build host --config Release
      - name: Test
        run: ctest --test-dir build --build-config Release --parallel 4 --output-on-failure
      - name: Hash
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
