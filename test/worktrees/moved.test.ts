import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeWorld, write } from '../support/world.js';

test.each(['the root', 'the tree'])('when %s was moved without git, every command offers the repair', async (what) => {
  const world = await makeWorld({ files: { '.gitignore': '.worktrees/\n' } });
  const old = await world.create('x');
  write(old, { 'staged.txt': 'only in the index' });
  await world.git(old, 'add', 'staged.txt');
  write(old, { 'staged.txt': 'edited again' });
  const root = what === 'the root' ? join(world.dir, 'renamed') : world.root;
  const tree = join(root, '.worktrees', what === 'the root' ? 'x' : 'renamed');
  if (what === 'the root') renameSync(world.root, root);
  else renameSync(old, tree);

  const offers = [
    (await world.json(root, 'list'))[1],
    (await world.json(root, 'create', 'x')).error,
    (await world.json(root, 'remove', 'x', '--force')).error,
    ...(what === 'the root' ? [(await world.json(tree, 'check')).error] : []),
  ];
  const repair = `git -C ${root} worktree repair ${tree}`;
  for (const { next } of offers) expect(next).toEqual([repair]);
  await world.json(root, 'prune');
  expect(world.records().x.deletedAt).toBeNull();

  await world.paste(repair);
  expect(await world.git(tree, 'show', ':staged.txt')).toBe('only in the index');
  expect(await world.json(root, 'create', 'x')).toMatchObject({ path: tree, created: false });
  await world.json(root, 'prune');
  expect(world.records().x).toMatchObject({ path: tree, deletedAt: null });
});
