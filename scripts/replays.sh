# shellcheck shell=bash
# Plays the pinned replays with any build of the game. Sourced by the other scripts.

# shellcheck disable=SC2034 # For the scripts that source this.
replays=$(cd "$(dirname "${BASH_SOURCE[0]}")/../tests/replays" && pwd)

# replayed FILE COMMAND...: prints the replay, with each "# hash" line as that command finds it.
replayed() {
  local replay=$1 steps line state
  shift
  steps=$(mktemp)
  while IFS= read -r line; do
    echo "$line" >>"$steps"
    if [[ $line == "# hash "* ]]; then
      state=$("$@" run waking "$steps" </dev/null) || return 1
      state=${state#*\"hash\":\"}
      line="# hash ${state%%\"*}"
    fi
    echo "$line"
  done <"$replay"
  rm "$steps"
}
