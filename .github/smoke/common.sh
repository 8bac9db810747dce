# shellcheck shell=bash
# Functions for the other scripts here.

fail() {
  echo "::error::$1"
  exit 1
}

answer() {
  echo "::notice::$1"
  echo "$1" >> "$GITHUB_STEP_SUMMARY"
}

# api ROUTE FILTER
api() { gh api "repos/$GITHUB_REPOSITORY/actions/$1" --jq "$2"; }

# await MINUTES ROUTE FILTER: succeeds once the filter gives true.
await() {
  local polls
  for ((polls = $1 * 4; polls > 0; polls--)); do
    [[ $(api "$2" "$3") == true ]] && return
    sleep 15
  done
  return 1
}
