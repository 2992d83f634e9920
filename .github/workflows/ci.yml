name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.x

jobs:
  test-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The tests ask for Debian's packages, and they and WebKitGTK's sandbox make namespaces.
    container:
      image: debian:12
      options: --privileged --init --shm-size=1g
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git procps unzip
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task test

  test-elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task test

  package:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-elsewhere]
    strategy:
      matrix:
        include:
          - { target: linux-x64, os: ubuntu-latest }
          - { target: linux-arm64, os: ubuntu-latest }
          - { target: windows-x64, os: windows-latest }
          # Only a Mac can seal the application.
          - { target: macos-arm64, os: macos-latest }
          - { target: macos-x64, os: macos-latest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task package --target ${{ matrix.target }}
      - if: runner.os == 'macOS'
        name: Zip the application, with its seal and its permissions
        run: ditto -c -k --keepParent dist/*/Snake.app dist/snake-${{ matrix.target }}.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*.deb
            dist/*.zip
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: deno task web
      - run: zip -r ../../packages/snake-web.zip .
        working-directory: dist/web
      - name: Draft the release, for a person to publish
        run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
