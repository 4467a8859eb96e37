name: Kernel Ledger
description: Check that every claim in a kernel ledger is backed by committed evidence, or owed.
branding:
  icon: check-square
  color: gray-dark

inputs:
  path:
    description: The ledger's folder in the repository.
    default: "."
  base:
    description: >-
      The revision to compare with, which needs a checkout with `fetch-depth: 0`. `auto` is the target of a pull request
      or a merge queue, and for other events nothing. `none` compares with nothing.
    default: auto
  reproduce:
    description: The compilers whose evidence is rebuilt and compared, separated by spaces or commas; or `none`.
    default: ziglang
  python-version:
    description: The Python that runs the gate, 3.11 or later. The job's own Python stays as it is.
    default: "3.13"

outputs:
  kledger:
    description: The path of the installed command, for a later step that builds the site or writes SARIF.
    value: ${{ steps.install.outputs.kledger }}

# Inputs and event data reach the scripts through the environment alone, so they stay text.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install kledger
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        REPRODUCE: ${{ inputs.reproduce }}
      run: |
        # -I, or a module in the repository that is being checked could stand in for venv.
        "$PYTHON" -I -m venv "$RUNNER_TEMP/kledger"
        bin="$RUNNER_TEMP/kledger/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/kledger/Scripts"
        case "$REPRODUCE" in *ziglang*) extra='[isa]' ;; *) extra= ;; esac
        "$bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH/.$extra"
        echo "kledger=$bin/kledger" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check the ledger
      shell: bash
      env:
        KLEDGER: ${{ steps.install.outputs.kledger }}
        LEDGER: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        REPRODUCE: ${{ inputs.reproduce }}
      run: |
        options=(--format github)
        [ "$BASE" != auto ] || BASE="${QUEUE_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}"
        [ "${BASE:-none}" = none ] || options+=("--base=$BASE")
        read -r -d '' -a compilers <<< "${REPRODUCE//,/ }" || true
        for compiler in "${compilers[@]}"; do
          [ "$compiler" = none ] || options+=(--reproduce "--compiler=$compiler")
        done
        cd -- "$LEDGER" || exit 2
        "$KLEDGER" check "${options[@]}"
