#!/usr/bin/env bash
# Runs a command with an empty environment, a new HOME and a network namespace that has only loopback.
set -euo pipefail
tools=${TEST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/freshtree-test-tools}
[ -d "$tools/newest" ] || { echo "No tools in $tools. Run scripts/install-tools.sh." >&2; exit 2; }
ip=$(PATH=$PATH:/usr/sbin:/sbin command -v ip)
# The tests of a full disk mount a small one, which nothing outside sees.
namespaces='--net --mount'
[ "$(id -u)" = 0 ] || namespaces+=' --map-root-user'
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
env -i "$(command -v unshare)" $namespaces /bin/sh -c '"$0" link set lo up && exec /usr/bin/env -i "$@"' "$ip" \
  SEALED=1 HOME="$home" TEST_TOOLS="$tools" PATH="$tools/newest/bin:/usr/bin:/bin" "$@"
