// What a release stored or installed, as it wrote it. Add to these, and never change one.
import { expect, test } from 'vitest';
import { makeWorld, write } from './support/world.js';

const FOLLOWING_1 = {
  version: 1,
  records: [
    {
      provisionedSha: null,
      base: { kind: 'remote', remote: 'origin', branch: 'dev' },
      branch: 'main',
      recordedAt: 1798240000000,
    },
  ],
};

const PROJECT_HOOK = `sh -c 'export FRESHTREE_HOOK_SCOPE=project; gitdir=$(git rev-parse --git-common-dir 2>/dev/null); [ "$FRESHTREE" = 0 ] || for ft in "$gitdir/freshtree/launch" "$gitdir/../node_modules/.bin/freshtree" freshtree; do command -v "$ft" >/dev/null || continue; "$ft" hook claude; rc=$?; [ $rc -ge 126 ] || exit $rc; done; cat >/dev/null'`;

test('following.json of version 1 still chooses the base', async () => {
  const world = await makeWorld();
  await world.git(world.seed, 'switch', '-c', 'dev');
  const tip = await world.push();
  write(world.root, { '.git/freshtree/following.json': JSON.stringify(FOLLOWING_1) });
  expect(await world.json(world.root, 'status')).toMatchObject({ base: 'origin/dev', remoteSha: tip, behind: 1 });
});

test('the hook command that projects have committed still checks the tree', async () => {
  const world = await makeWorld();
  const tip = await world.push();
  const input = JSON.stringify({ cwd: world.root, hook_event_name: 'UserPromptSubmit' });
  const { stdout } = await world.exec(world.root, 'sh', ['-c', PROJECT_HOOK], { input });
  expect([await world.head(world.root), stdout]).toEqual([tip, expect.stringContaining('fast-forwarded')]);
});
