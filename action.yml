name: cudalint
description: Find mistakes in CUDA code, with no GPU and no toolkit

inputs:
  paths:
    description: Files or folders to lint, one on each line
    default: .
  args:
    description: Further options. Quotes group words, and nothing is expanded
    default: ""
  baseline:
    description: A baseline file, whose findings are hidden
    default: ""
  changed-since:
    description: A branch or commit. Only the findings that were not there when this branch parted from it are shown
    default: ""
  cache:
    description: Whether to keep cudalint's cache from one run of the workflow to the next
    default: "true"
  shard:
    description: I/N, to lint one part of the files in each job of a matrix
    default: ""
  sarif:
    description: A file to write SARIF to, for code scanning
    default: ""
  working-directory:
    description: Where cudalint runs
    default: .
  tarball:
    description: The path or https URL of a cudalint tarball. By default, the cudalint on the PATH, or else the action's release
    default: ""
  sha256:
    description: The checksum that the tarball must have
    default: ""

# Inputs reach the scripts through the environment alone, so that they are never read as code.
runs:
  using: composite
  steps:
    - name: Install cudalint
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action/install"
      env:
        INPUT_TARBALL: ${{ inputs.tarball }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - name: Restore the cache
      if: inputs.cache == 'true'
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/cudalint
        key: cudalint-${{ github.job }}-${{ inputs.shard }}-${{ github.sha }}
        restore-keys: cudalint-${{ github.job }}-${{ inputs.shard }}-
    - name: Lint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action/lint"
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SARIF: ${{ inputs.sarif }}
    # Also after findings, since the next push is the one that mends them.
    - name: Save the cache
      if: (success() || failure()) && inputs.cache == 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/cudalint
        key: cudalint-${{ github.job }}-${{ inputs.shard }}-${{ github.sha }}
