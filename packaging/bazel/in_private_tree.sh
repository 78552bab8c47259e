#!/bin/sh
# in_private_tree.sh PROGRAM DATABASE LIST [--verdict FILE] ARGUMENT...: runs cudalint among copies of the files in
# LIST. It would follow the sandbox's links into the workspace, and see there what the action has not declared.
# The action's own folder is .git/bazel. merge leaves FILE empty unless its findings fail the build.
set -eu
program=$1 database=$2 list=$3 verdict=
shift 3
if [ "$1" = --verdict ]; then
    verdict=$PWD/$2
    shift 2
fi

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
trap 'exit 2' HUP INT TERM
# This marks the project's root, and keeps the search for sources out of what is not the workspace's own.
scratch=$tree/.git
mkdir -p "$scratch/info"
printf '/bazel-out/\n/external/\n' >"$scratch/info/exclude"
ln -s "$PWD" "$scratch/bazel"
tr '\n' '\0' <"$list" | xargs -0 -r cp -L --parents --reflink=auto --no-preserve=mode -t "$tree" --
cp --remove-destination "$database" "$tree/compile_commands.json"
grep -v '^bazel-out/\|^external/' "$list" >"$scratch/own" || true
grep '/_virtual_includes/' "$list" | grep -v '^bazel-out/[^/]*/bin/external/' >"$scratch/virtual" || true
cd "$tree"

# strip_include_prefix gives a header a second name. Its findings belong to the first.
awk -F/ 'FILENAME == ARGV[1] { own[$NF] = own[$NF] $0 "\n"; next }
         { count = split(own[$NF], files, "\n"); for (i = 1; i < count; ++i) print $0 "\n" files[i] }' \
    "$scratch/own" "$scratch/virtual" | while IFS= read -r virtual && IFS= read -r header; do
    if [ ! -L "$virtual" ] && cmp -s "$virtual" "./$header"; then ln -sfr "./$header" "$virtual"; fi
done

command=
case $1 in lower | merge) command=$1 && shift ;; esac
status=0
"$scratch/bazel/$program" ${command:+"$command"} --no-cache -j 1 "$@" 2>"$scratch/said" || status=$?
if [ "$command" = merge ] && [ "$status" -le 1 ]; then
    if [ "$status" = 1 ]; then cat "$scratch/said"; fi >"$verdict"
    grep 'linted .* again' "$scratch/said" >&2 || true
elif [ "$status" -gt 1 ]; then
    # The cause may be this machine's, such as a limit on time, so the result must not be cached.
    cat "$scratch/said" >&2
    exit "$status"
else
    case " $* " in *" --timings "*) cat "$scratch/said" >&2 ;; esac
fi
