# Every key of version 1, at the top and in an override. Each of them changes what is reported.
version: 1
profile: strict
ignore: [redundant-*]
severities:
  memory-leak: note
  "comma-*": warning
fail-on: error
exclude: [third_party/, "*.gen.cu", "!third_party/patched.cu"]
include-paths: include
defines: [USE_CUDA, TILE=32]
architecture: sm_86
checking-macro: NEW_TRY
functions:
  - {name: pool::take, acts-like: cudaMalloc, parameters: [_, bytes]}
  - name: pool::give
    acts-like: cudaFree
    parameters: [_, to]
  - {name: meet, acts-like: __syncthreads}
baseline: .cudalint-baseline.json
overrides:
  - paths: [legacy/]
    select: [source, out-of-bounds, unchecked-call]
    ignore: [comma-subscript]
    severities: {device-printf-format: note}
    fail-on: note
    include-paths: [legacy/include]
    defines: [LEGACY]
    architecture: sm_75
    checking-macro: OLD_TRY
    functions:
      - {name: grab, acts-like: cudaMalloc, parameters: [out, bytes]}
  - paths: ["src/relaxed*.cu"]
    profile: default
