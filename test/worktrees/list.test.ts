import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeWorld, read, write } from '../support/world.js';

test('every worktree is reported, with one fetch for each base, and nothing is changed', async () => {
  const world = await makeWorld({ http: true });
  await world.git(world.remote, 'branch', 'dev');
  const long = `feature/${'very-'.repeat(20)}long`;
  const trees = [
    world.root,
    await world.create(long, '--created-by', 'f'.repeat(64)),
    await world.create('on-dev', '--base', 'dev'),
  ];
  await world.git(world.root, 'worktree', 'add', '--detach', '../plain');
  await world.commit(trees[1], { 'README.md': 'mine\n' });
  await world.push({ 'README.md': 'theirs\n' });
  const state = async () => [read(world.registry), ...(await Promise.all(trees.map(world.snapshot)))];
  const [before, contacts] = [await state(), world.server.contacts()];

  expect(await world.json(trees[2], 'list')).toMatchObject([
    { branch: 'main', state: 'behind', behind: 1, createdAt: null, createdBy: null },
    { branch: long, state: 'diverged', ahead: 1, behind: 1, createdBy: 'f'.repeat(64) },
    { branch: 'on-dev', state: 'current', base: 'origin/dev', createdAt: expect.stringMatching(/^20.*Z$/) },
    { branch: null, state: 'blocked', reason: 'pinned' },
  ]);
  expect(world.server.contacts() - contacts).toBe(2);
  const { stdout, exitCode } = await world.freshtree(world.root, ['list']);
  expect([exitCode, stdout.split('\n').filter((line) => line.length > 80)]).toEqual([0, []]);
  expect(stdout).toMatch(/^feature\/ve\S*…\S*long +diverged! +1 +1 +origin\/main +(now|\dm) +f+…f+$/m);
  expect(await state()).toEqual(before);
});

test('wide characters keep the columns in line', async () => {
  const world = await makeWorld();
  await world.create('登录页面');
  expect((await world.freshtree(world.root, ['list'])).stdout).toMatch(/^main {6}current.*\n登录页面 {2}current/m);
});

test('a tree that is missing or broken, a damaged registry and a remote that is down hide no other tree', async () => {
  const world = await makeWorld({ http: true });
  for (const branch of ['broken', 'damaged', 'missing', 'sound']) await world.create(branch);
  write(join(world.root, '.worktrees'), { missing: null, 'broken/.git': null });
  write(world.root, { '.git/worktrees/damaged/index': 'not an index' });
  write(world.home, { '.tenex/projects/app/worktrees.json': '{' });
  const states = async () => (await world.json(world.root, 'list')).map(({ state }) => state);
  expect(await states()).toEqual(['current', 'broken', 'broken', 'missing', 'current']);
  await world.server.stop();
  expect(await states()).toEqual(['unverified', 'broken', 'broken', 'missing', 'unverified']);
  expect(await world.freshtree(world.root, ['list'])).toMatchObject({
    stdout: expect.stringContaining('Its folder is gone.'),
    stderr: expect.stringContaining('worktrees.json'),
    exitCode: 0,
  });
});
