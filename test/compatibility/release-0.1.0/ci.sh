#!/usr/bin/env bash
# A script against the manual of release 0.1.0. Every later release must pass it, so add steps and change none.
# That release wrote the baseline and recorded/, with the commands below. Never write them again with a later one.
# Usage: ci.sh STEP    with cudalint on the PATH, in a copy of this folder, since steps write files
# shellcheck disable=SC2016 # Dollars in single quotes are jq's.
set -euo pipefail
cd "$(dirname "$0")"
top=$PWD

fail() {
    echo "$*" >&2
    exit 1
}

# exits STATUS COMMAND...: leaves the command's output in $out and $err.
exits() {
    local status=0
    out=$("${@:2}" 2>"$top/errors") || status=$?
    err=$(<"$top/errors")
    [[ $status == "$1" ]] || fail "'${*:2}' gave exit status $status, not $1: $out $err"
}

lint() { exits "$1" cudalint --no-toolkit "${@:2}"; }
has() { grep -qE -- "$2" <<<"$1" || fail "nothing matches '$2' in: $1"; }
same() { diff -u --label expected --label got <(echo "$2") <(echo "$1") >&2 || fail "the output differs"; }
query() { jq -r "$@" <<<"$out"; }
checks() { query '[.findings[].check] | join(" ")'; }

# lists ALL SOME: each line of the second is in the first.
lists() {
    local lost
    lost=$(comm -13 <(sort -u <<<"$1") <(sort -u <<<"$2"))
    [[ -n $2 && -z $lost ]] || fail "these are gone: $lost"
}

# The checks that run with these options.
rules() {
    lint 0 flags/gated.cu --format sarif "$@"
    query '.runs[].tool.driver.rules[].id'
}

# as_recorded FILE QUERY: the query gives the same for $out as for what the release wrote.
as_recorded() {
    local recorded
    recorded=$(jq -er "$2" "$top/recorded/$1")
    same "$(query "$2")" "$recorded"
}

# Each field that the release wrote is still there, and has its type. There may be more.
keeps_fields() {
    local fields='paths as $path | "\($path | map(strings // "[]") | join(".")) \(getpath($path) | type)"'
    lists "$(query "$fields")" "$(jq -r "$fields" "$top/recorded/$1")"
}

# Findings of each severity with notes, witnesses and fixes, a file that is analysed in part, and one that fails.
report() {
    cd "$top/plain"
    printf '__global__ void idle() {}\nvoid start() { idle<<<256, 524288 /* \351 */ / 256>>>(); }\n' >faults/latin1.cu
    head -c 2000000 /dev/zero | tr '\0' '\n' >broken/large.cu
    lint 2 --size-limit 1 --format "$1" faults broken \
        --select out-of-bounds,comma-dim3,comma-subscript,device-printf-format,launch-limit,redundant-include
}

step_configuration() {
    cd configured
    lint 1 --no-baseline --format json
    as_recorded configured.json '.findings[] | "\(.file):\(.line) \(.severity) \(.check)"'
    as_recorded configured.json '.files[] | "\(.file) \(.status)"'
    as_recorded configured.json '.findings[] | select(.check == "unchecked-call") | [.fix.edits[].text] | add'
    lint 0 --no-baseline src/relaxed.cu
    lint 1 --no-baseline legacy --select device-printf-format
    mv .cudalint.yaml other.yaml
    lint 1 src/relaxed.cu
    lint 0 src/relaxed.cu --no-baseline --config other.yaml
}

step_baseline() {
    cd configured
    lint 0 --fail-on note --format json
    same "$(checks)" ""
    mv .cudalint-baseline.json known.json
    lint 0 --fail-on note --baseline known.json

    echo 'dim3 added() { return (9, 9); }' >>src/relaxed.cu
    sed -i '1i // Lines move.' src/*.cu
    lint 1 --fail-on note --baseline known.json --format json
    same "$(query '.findings[] | "\(.file):\(.line)"')" src/relaxed.cu:5
}

step_baseline_update() {
    cd configured
    cp .cudalint-baseline.json known.json
    lint 0 --write-baseline known.json
    same "$(jq -c .baseline[] known.json)" "$(jq -c .baseline[] .cudalint-baseline.json)"

    sed -i 's/NOLINTNEXTLINE(memory, /NOLINTNEXTLINE(/' src/comments.cu
    lint 0 --baseline known.json --list-stale
    sed -i 's/(8, 8)/dim3(8, 8)/' src/relaxed.cu
    lint 1 --baseline known.json --list-stale
    has "$err" src/relaxed.cu
    lint 0 --write-baseline known.json
    same "$(jq -c .baseline[] known.json)" "$(jq -c .baseline[] .cudalint-baseline.json | grep -v relaxed.cu)"
}

step_check_names() {
    local known=$top/recorded/checks.txt category
    cd plain
    exits 0 cudalint checks
    lists "$(awk '{print $1, $2}' <<<"$out")" "$(awk '{print $1, $2}' "$known")"
    exits 0 cudalint explain use-after-free
    has "$out" '^# use-after-free$'
    lists "$(rules --select "$(awk '{print $1}' "$known" | paste -sd,)")" "$(awk '{print $1}' "$known")"
    for category in api kernel launch memory source spaces streams; do
        lists "$(rules --select "$category")" "$(awk -v category="$category" '$2 == category {print $1}' "$known")"
    done
    lists "$(rules --profile strict)" "$(awk '{print $1}' "$known")"
    lists "$(rules)" "$(awk '$3 == "default" {print $1}' "$known")"
}

step_selection() {
    cd plain
    lint 1 faults --format json --select 'comma-*,kernel' --ignore comma-dim3
    same "$(checks)" "out-of-bounds comma-subscript"
    lint 0 flags/unchecked.cu --profile default
    lint 1 flags/unchecked.cu --profile strict --format json
    same "$(checks)" unchecked-call
}

# Naming the checks is how a script keeps out those that are added later.
step_fixed_selection() {
    cd plain
    printf '#if 0\n__global__ void retired(int *out) { out[0] = 1; }\n#endif\n' >flags/retired.cu
    lint 0 flags/retired.cu --select comma-dim3
}

step_exit_statuses() {
    cd plain
    lint 0 faults/note.cu
    lint 1 faults/note.cu --fail-on note
    lint 1 faults/warning.cu
    lint 0 faults/note.cu --fail-on warning
    lint 0 faults/warning.cu --fail-on error
    lint 1 faults/error.cu --fail-on error
    lint 0 faults/error.cu --fail-on never
    lint 1 broken/partial.cu
    lint 2 absent.cu
    lint 2 faults --no-such-flag
    lint 2 faults --select no-such-check
    echo '{' >broken.json
    lint 2 faults --baseline broken.json
    lint 2 faults --config broken.json
    cp broken.json compile_commands.json
    lint 2 faults -p .
}

# The manual says of a file that was analysed only in part that "it never looks clean". Its finding was a warning,
# which was wrong where the header costs no code.
step_partial_file() {
    cd plain
    echo '#include "nowhere.h"' >broken/unneeded.cu
    lint 1 broken/unneeded.cu --fail-on note
}

step_compiler_flags() {
    cd plain
    lint 0 flags/gated.cu
    lint 1 flags/gated.cu -I headers -D LEVEL=2 --arch sm_80
    lint 1 flags/gated.cu -- -Iheaders -DLEVEL=2 -arch=sm_80
    mkdir ../out
    jq -n '[{directory: $ENV.PWD, file: "flags/gated.cu",
             command: "nvcc -Iheaders -DLEVEL=2 -arch=sm_80 -c flags/gated.cu"}]' >../out/compile_commands.json
    lint 1 flags/gated.cu -p ../out
}

step_json() {
    report json
    keeps_fields report.json
    as_recorded report.json '.version, (.files[] | [.file, .status])'
    as_recorded report.json '.findings[] | [.check, .severity, .file, .line, .column, .end_line, .end_column]'
    as_recorded report.json '.findings[] | select(.check == "out-of-bounds") | .notes[0] | [.file, .line, .column]'
    as_recorded report.json '.findings[].fix | [.safe, ([.edits[]?.file] | unique)]'
    as_recorded report.json '.findings[].fix.edits[]?.text_base64 | values'
    # How a fix is cut into edits may change, but not what they give.
    same "$(query --rawfile text faults/guess.cu '.findings[] | select(.file == "faults/guess.cu") | .fix.edits
            | reduce (sort_by(-.offset)[]) as $edit ($text;
                .[:$edit.offset] + $edit.text + .[$edit.offset + $edit.length:])')" \
        "$(sed 's/y, /y * blockDim.x + /' faults/guess.cu)"
}

step_sarif() {
    report sarif
    keeps_fields report.sarif
    as_recorded report.sarif '[.version, (.runs[] | .tool.driver.name, .invocations[].executionSuccessful)]'
    as_recorded report.sarif '.runs[].results[] | [.ruleId, .level, .locations, .fixes[]?.properties.safe]'
    as_recorded report.sarif '.runs[].results[].partialFingerprints | [.primaryLocationLineHash, .["cudalint/v1"]]'
    as_recorded report.sarif '.runs[].invocations[].toolExecutionNotifications[] | [.level, .locations]'

    lint 1 faults/warning.cu --sarif beside.sarif
    has "$out" '^faults/warning.cu:3:'
    same "$(jq -r '.runs[].results[].ruleId' beside.sarif)" device-printf-format
}

step_gitlab() {
    report gitlab
    keeps_fields gitlab.json
    as_recorded gitlab.json '.[] | [.check_name, .severity, .fingerprint, .location.path, .location.lines.begin]'
}

step_line_formats() {
    report text
    has "$out" '^faults/error.cu:10:32: error: .* \[comma-dim3\]$'
    has "$out" '^faults/note.cu:1:1: note: .* \[redundant-include\]$'
    has "$err" broken/large.cu
    report github
    has "$out" '^::error file=faults/error.cu,line=10,endLine=10,col=31,endColumn=37,title=cudalint \(comma-dim3\)::.'
    has "$out" '^::warning file=faults/warning.cu,'
    has "$out" '^::notice file=faults/note.cu,'
    has "$out" '^::error file=broken/large.cu,.*not-analysed'
    report msvc
    has "$out" '^faults/error.cu\(10,31\): error comma-dim3: .'
    has "$out" '^faults/note.cu\(1,1\): warning redundant-include: .'
    has "$out" '^broken/large.cu.*: error not-analysed: .'
}

step_fixes() {
    cd plain
    cp -r faults before
    lint 1 faults --diff
    diff -r before faults
    git apply <<<"$out"
    mv faults patched
    cp -r before faults
    lint 1 faults --fix
    diff -r patched faults
    has "$(<faults/error.cu)" 'return dim3\(4, 2\)'
    cmp before/warning.cu faults/warning.cu
    lint 0 faults --diff --fail-on never
    lint 0 faults/warning.cu --fix --unsafe-fixes
    has "$(<faults/warning.cu)" '"%f"'
}

step_toolkit() {
    cd plain
    exits 0 cudalint faults/note.cu --cuda-path "$CUDA_HOME" --fix --verify
    same "$(grep -c include faults/note.cu)" 0
    exits 2 cudalint faults/note.cu --cuda-path absent
}

step_split_run() {
    local whole first
    cd plain
    lint 1 faults --format json
    whole=$(query '.files[].file')
    lint 0 faults --format json --fail-on never --shard 1/2
    first=$(query '.files[].file')
    lint 0 faults --format json --fail-on never --shard 2/2
    same "$({ echo "$first" && query '.files[].file'; } | LC_ALL=C sort)" "$whole"

    lint 1 flags/gated.cu -I headers -D LEVEL=2 --arch sm_80 -o report.txt --depfile report.d
    same "$out" ""
    has "$(<report.txt)" comma-dim3
    has "$(<report.d)" '^report.txt:'
    has "$(<report.d)" headers/level.h
}

step_cache_and_limits() {
    cd plain
    lint 1 faults/warning.cu --cache-dir "$top/cache" --no-cache
    [[ ! -e $top/cache ]] || fail "--no-cache wrote a cache"
    lint 1 faults/warning.cu --cache-dir "$top/cache" --cache-size 500 --timings \
        -j 1 --time-limit 200 --memory-limit 8000
    has "$err" faults/warning.cu
    has "$(find "$top/cache" -type f -size +100k)" .
    exits 0 cudalint clean --cache-dir "$top/cache"
    same "$(find "$top/cache" -type f -size +100k)" ""
}

step_commands() {
    cd plain
    exits 0 cudalint --version
    has "$out" '^cudalint [0-9]+\.[0-9]+\.[0-9]+'
    exits 0 cudalint --help
    has "$out" --format
    exits 2 cudalint explain no-such-check
    exits 0 cudalint doctor --no-toolkit
    TMPDIR=$top/absent exits 1 cudalint doctor --no-toolkit
    exits 0 cudalint init
    has "$(<.cudalint.yaml)" '^version: '
    lint 1 faults/warning.cu
    exits 0 cudalint init --clangd --no-toolkit
    has "$(<.clangd)" .cudalint-clangd
    has "$(<.cudalint-clangd/compile_commands.json)" warning.cu
}

# Greets a language server and takes leave, each time waiting for its answer, which it prints.
converse() {
    local message length
    coproc server { "$@"; }
    local process=$!
    for message in '"id":1,"method":"initialize","params":{"capabilities":{}}' '"id":2,"method":"shutdown"' \
        '"method":"exit"'; do
        message="{\"jsonrpc\":\"2.0\",$message}"
        printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message" >&"${server[1]}"
        [[ $message == *'"id"'* ]] || break
        until [[ $message == *'"result"'* ]]; do
            IFS=$': \r' read -rt 60 _ length _ <&"${server[0]}" && read -r _ <&"${server[0]}" &&
                LC_ALL=C read -rN "$length" message <&"${server[0]}" || return
        done
        echo "$message"
    done
    wait "$process"
}

step_servers() {
    cd plain
    exits 0 converse cudalint server --no-toolkit
    has "$out" codeActionProvider
    exits 0 converse cudalint server --no-toolkit --clangd --clangd-arg=--log=error
    has "$out" completionProvider
    exits 0 converse cudalint-clangd --log=error
    has "$out" completionProvider
}

step_cmake() {
    cd built
    exits 0 cmake -G Ninja -B build
    exits 0 cmake --build build
    has "$out" 'note.cu:1:1: note: '
    exits 0 cmake --build build --target cudalint-noted version
    has "$out" '^cudalint [0-9]'
    exits 1 cmake --build build --target cudalint-gated
    has "$out" 'gated.cu:6:.*comma-dim3'
    exits 1 cmake --build build --target cudalint
    sed -i 's/(4, 2)/dim3(4, 2)/' gated.cu
    exits 0 cmake --build build --target cudalint
}

"step_$1"
