#!/bin/sh
# adb, with a folder for a phone. Commands run in a real shell, with the phone's paths moved into that folder.
# It is not in Python, since a test calls it hundreds of times.

root=$STANDIN_PHONE
moved() {
    printf %s "$1" | sed -E "s#/data/local/tmp|/sys/class/power_supply|/proc/meminfo#$root&#g"
}

if [ "$*" = devices ]; then
    echo "List of devices attached"
    cat "$root/devices"
    echo
    exit
fi
[ "$1" = -s ] || exit 2
serial=$2 verb=$3
shift 3
printf '%s\0' "$verb" "$@" "" >>"$root/calls"
read -r unplug_at <"$root/unplug_at"
read -r garble <"$root/garble"
if [ "$verb" = push ] && [ "${1##*/}" = "$unplug_at" ]; then
    : >"$root/devices"
fi
if ! grep -qxF "$serial	device" "$root/devices"; then
    echo "adb: device '$serial' not found" >&2
    exit 1
fi
if [ "$verb" = shell ]; then
    PATH=$root/bin:$PATH sh -c "$(moved "$*")" >"$root/output.$$"
    status=$?
    LC_ALL=C sed "s#$root##g" "$root/output.$$"
    rm "$root/output.$$"
    exit $status
fi
source=$(moved "$1") target=$(moved "$2")
if [ -d "$target" ]; then
    target=$target/${source##*/}
fi
cp -RL "$source" "$target" || exit
if [ "${target##*/}" = "$garble" ]; then
    printf garbled 1<>"$target"
fi
