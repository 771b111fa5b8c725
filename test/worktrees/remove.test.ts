import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exists, makeWorld, read, type World, write } from '../support/world.js';
import { addSubmodule, land } from './merging.js';

const files = { '.gitignore': '.worktrees/\n.env\nnode_modules/\nvendor/\n' };

test('an unmerged tree goes with its ignored folders, and its branch stays even with --delete-branch', async () => {
  const world = await makeWorld({ files });
  const tree = await world.create('feature/x');
  const head = await world.commit(tree);
  write(world.root, { '.env': 'same' });
  write(tree, { 'node_modules/a/index.js': '', '.env': 'same' });
  expect(await world.json(tree, 'remove', 'feature/x', '--delete-branch')).toEqual({
    ...{ path: tree, branch: 'feature/x', localSha: head, merged: false, branchDeleted: false, exitCode: 0 },
    notes: [expect.stringContaining(`cd ${world.root}`), 'The branch feature/x was kept: it is not merged.'],
  });
  expect(fs.readdirSync(join(world.root, '.worktrees'))).toEqual([]);
  expect(await world.git(world.root, 'worktree', 'list')).not.toContain('feature');
  expect(await world.git(world.root, 'rev-parse', 'feature/x')).toBe(head);
  expect(world.records()['feature/x']).toMatchObject({ mergedAt: null, deletedAt: expect.any(Number) });
});

test("a merged tree is removed by its report's command, or by path with its branch and the branch's settings", async () => {
  const world = await makeWorld({ files });
  const [one, two] = [await world.create("it's"), await world.create('two')];
  for (const tree of [one, two]) {
    await world.commit(tree);
    await land(world, tree, 'squash');
  }
  await world.paste((await world.json(one, 'check')).next[0]);
  await world.git(two, 'push', '-qu', 'origin', 'two');
  const { stdout } = await world.freshtree(world.root, ['remove', '.worktrees/two', '--delete-branch']);
  expect(stdout).toMatch(/^Removed .*two\. Deleted the branch two \(was \w{40}\)\.$/);
  expect([exists(one), exists(two)]).toEqual([false, false]);
  expect(await world.git(world.root, 'branch', '--format=%(refname:short)')).toBe("it's\nmain");
  expect(read(world.root, '.git/config')).not.toContain('two');
  const stamped = { mergedAt: expect.any(Number), deletedAt: expect.any(Number) };
  expect(world.records()).toMatchObject({ "it's": stamped, two: stamped });
});

const HOLDS: [string, string, (world: World, tree: string) => unknown][] = [
  ['an edit', 'dirty', (_, tree) => write(tree, { 'README.md': 'edited' })],
  ['an untracked file', 'dirty', (_, tree) => write(tree, { 'notes.txt': 'mine' })],
  ['an ignored file', 'ignored-file', (_, tree) => write(tree, { '.env': 'mine' })],
  ['a lock', 'tree-locked', (world, tree) => world.git(tree, 'worktree', 'lock', tree)],
  ['a bisect', 'operation-in-progress', (world, tree) => world.git(tree, 'bisect', 'start')],
  ['a clone in an ignored folder', 'nested-repository', (world, tree) => world.git(tree, 'init', '-q', 'vendor')],
  ...['--assume-unchanged', '--skip-worktree'].map((mark): (typeof HOLDS)[0] => [
    `an edit behind ${mark}`,
    'dirty',
    async (world, tree) => {
      await world.git(tree, 'update-index', mark, 'README.md');
      write(tree, { 'README.md': 'edited' });
    },
  ]),
  [
    'a commit on a detached HEAD',
    'unpushed',
    (world, tree) => world.git(tree, 'switch', '-q', '--detach').then(() => world.commit(tree)),
  ],
];

test('a tree that holds something is kept as it is, until --force', async () => {
  const world = await makeWorld({ files });
  await world.git(world.root, 'config', 'freshtree.untracked', 'ignore');
  await world.git(world.root, 'config', 'status.showUntrackedFiles', 'no');
  for (const [index, [what, code, arrange]] of HOLDS.entries()) {
    const tree = join(world.dir, `tree-${index}`);
    await world.git(world.root, 'worktree', 'add', '-q', tree);
    await arrange(world, tree);
    const { error, exitCode } = await world.checkUntouched(tree, 'remove', tree);
    expect({ code: error?.code, exitCode }, what).toEqual({ code, exitCode: 2 });
    expect(error.message).toContain(tree);
    if (code !== 'tree-locked') await world.paste(error.next[0]);
    expect(await world.json(world.root, 'remove', tree, '--force'), what).toMatchObject({ exitCode: 0 });
    expect(exists(tree)).toBe(false);
  }
  expect(exists(world.root, '.git/worktrees')).toBe(false);
});

test('work inside a submodule holds a tree, also after deinit, and a submodule without any does not', async () => {
  const world = await makeWorld({ files });
  await addSubmodule(world, 'libs/one');
  const tree = await world.create('x');
  const inside = join(tree, 'libs/one');
  const refusal = async () => {
    const { error } = await world.json(world.root, 'remove', 'x');
    await world.paste(error.next[0]);
    return error.code;
  };
  write(inside, { 'stray.txt': 'mine' });
  expect(await refusal()).toBe('dirty');
  write(inside, { 'stray.txt': null });
  await world.git(tree, 'submodule', '-q', 'update', '--init');
  write(inside, { '.env': 'mine' });
  expect(await refusal()).toBe('ignored-file');
  write(inside, { '.env': null, 'library.txt': 'edited' });
  await world.git(inside, 'stash', '-q');
  expect(await refusal()).toBe('unpushed');
  await world.git(tree, 'submodule', '-q', 'deinit', '--all');
  expect(await refusal()).toBe('unpushed');
  await world.git(tree, 'submodule', '-q', 'update', '--init');
  await world.git(inside, 'stash', 'drop');
  expect(await world.json(world.root, 'remove', 'x')).toMatchObject({ exitCode: 0 });
  expect(exists(tree)).toBe(false);
});

test('not even --force takes the root, a folder that is no worktree, or a tree with another inside', async () => {
  const world = await makeWorld({ files });
  const [outer, broken] = [await world.create('outer'), await world.create('broken')];
  await world.git(outer, 'worktree', 'add', '-q', '.worktrees/inner');
  write(broken, { '.git': null });
  const refused = {
    main: 'is-root',
    nothing: 'no-worktree',
    '': 'no-worktree',
    outer: 'nested-repository',
    broken: 'worktree-missing',
  };
  for (const [name, code] of Object.entries(refused)) {
    const { error, exitCode } = await world.json(world.root, 'remove', name, '--force');
    expect({ code: error.code, exitCode }).toEqual({ code, exitCode: 2 });
    if (name === 'outer' || name === 'broken') await world.paste(error.next[0]);
  }
  expect([world.root, outer, broken].map((tree) => exists(tree, 'README.md'))).toEqual([true, true, true]);
});

test('offline, with a damaged registry, or with the folder gone, a tree is still removed and its branch kept', async () => {
  const world = await makeWorld({ files, http: true });
  const [tree, gone] = [await world.create('x'), await world.create('gone')];
  await world.commit(tree);
  await land(world, tree, 'squash');
  await world.server?.stop();
  fs.rmSync(gone, { recursive: true });
  expect(await world.json(world.root, 'remove', 'gone')).toMatchObject({ exitCode: 0 });
  expect(world.records().gone.deletedAt).toEqual(expect.any(Number));
  fs.writeFileSync(world.registry, '{ damaged');
  expect(await world.json(world.root, 'remove', 'x', '--delete-branch')).toMatchObject({
    ...{ merged: false, branchDeleted: false, exitCode: 0 },
    notes: [expect.stringContaining(world.registry), expect.stringContaining('could not be compared')],
  });
  expect(read(world.registry)).toBe('{ damaged');
  expect((await world.git(world.root, 'worktree', 'list')).split('\n')).toHaveLength(1);
});
