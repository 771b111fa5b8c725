#!/bin/sh
# Leaves in the current folder what actions/checkout leaves. TOKEN and GITHUB_* come from the environment, and so may
# its inputs: DEPTH, PERSIST, REPOSITORY, and REF with SHA.
set -eu
ref=${REF:-$GITHUB_REF}
sha=${SHA:-$GITHUB_SHA}
key=http.$GITHUB_SERVER_URL/.extraheader
credentials=$RUNNER_TEMP/git-credentials.config

git init -q .
git remote add origin "$GITHUB_SERVER_URL/${REPOSITORY:-$GITHUB_REPOSITORY}"
git config gc.auto 0
git config --file "$credentials" "$key" "AUTHORIZATION: basic $(printf 'x-access-token:%s' "$TOKEN" | base64)"
git config "includeIf.gitdir:$(pwd -P)/.git.path" "$credentials"
git config "includeIf.gitdir:$(pwd -P)/.git/worktrees/*.path" "$credentials"

case $ref in
refs/heads/*) kept=refs/remotes/origin/${ref#refs/heads/} ;;
refs/pull/*) kept=refs/remotes/${ref#refs/} ;;
*) kept=$ref ;;
esac
if [ "${DEPTH:-1}" = 0 ]; then
  git fetch -q origin '+refs/heads/*:refs/remotes/origin/*' '+refs/tags/*:refs/tags/*'
  git fetch -q --no-tags origin "+$sha:$kept"
else
  git fetch -q --no-tags --depth="${DEPTH:-1}" origin "+$sha:$kept"
fi
case $ref in
refs/heads/*) git checkout -q --force -B "${ref#refs/heads/}" "$kept" ;;
*) git checkout -q --force "$kept" ;;
esac

[ "${PERSIST:-true}" = true ] || rm "$credentials"
