#!/bin/sh
# lower_file.sh UNIT PROGRAM ARGUMENT...: writes UNIT and its depfile. The arguments are those of a run that lints, and
# generator expressions may have made them, so only here can those be dropped that are about the report.
unit=$1
program=$2
shift 2
is_value=false
is_flag=false
for word; do
    shift
    if $is_value; then
        is_value=false
        continue
    fi
    $is_flag || case $word in
    --) is_flag=true ;;
    --format | --sarif | --baseline | --write-baseline | --dump | --shard | --depfile | --changed-since | -o)
        is_value=true
        continue
        ;;
    --format=* | --sarif=* | --baseline=* | --write-baseline=* | --dump=* | --shard=* | --depfile=*) continue ;;
    --changed-since=*) continue ;;
    --fix | --unsafe-fixes | --diff | --verify | --list-stale | --single-file | --no-baseline) continue ;;
    esac
    set -- "$@" "$word"
done
mkdir -p "${unit%/*}"
exec "$program" lower -j 1 --no-baseline -o "$unit" --depfile "$unit.d" "$@"
