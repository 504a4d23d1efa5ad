# shellcheck shell=bash
# SPDX-License-Identifier: LGPL-2.1-or-later
# The steps of a test run. Each leaves its results in the folder $logs, for summary.py.
: "${logs:?}"

# step NAME COMMAND...: one that fails with no failed test to show for it counts as one.
step() {
    local name=$1 start=$SECONDS
    shift
    if "$@" >"$logs/$name.log" 2>&1 </dev/null; then
        echo "$name: done in $((SECONDS - start)) s"
    else
        touch "$logs/$name.failed"
        echo "$name: FAILED after $((SECONDS - start)) s"$'\n'"$(tail -n 80 "$logs/$name.log")"
        return 1
    fi
}

run_c_tests() {
    meson test -C "$1" --no-rebuild --num-processes 1 --print-errorlogs "${@:3}"
    local status=$?
    cp "$1/meson-logs/testlog.junit.xml" "$logs/$2.xml"
    return $status
}

run_python_tests() {
    "${PYTHON:-/usr/bin/python3}" -m pytest -q --tb=short --junitxml "$logs/$1.xml" "${@:2}"
}
