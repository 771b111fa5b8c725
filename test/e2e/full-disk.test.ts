import { cpSync, mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { recover } from '../promises/leftovers.js';
import { makeWorld, read, type World, write } from '../support/world.js';

const PAGE = 4096;

/** Moves the user's clone and HOME onto a small file system of their own. Gives a way to fill that up. */
async function onSmallDisk(world: World) {
  const disk = join(world.dir, 'disk');
  mkdirSync(disk);
  const mount = (...args) => world.exec(world.dir, 'mount', args, { reject: true });
  await mount('-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk);
  for (const [index, folder] of [world.root, world.home].entries()) {
    cpSync(folder, join(disk, `${index}`), { recursive: true });
    await mount('--bind', join(disk, `${index}`), folder);
  }
  onTestFinished(async () => {
    await world.exec(world.dir, 'umount', ['--lazy', world.root, world.home, disk]);
  });
  const filler = join(disk, 'filler');
  return async <T>(freePages: number, work: () => Promise<T>) => {
    writeFileSync(filler, Buffer.alloc((statfsSync(disk).bavail - freePages) * PAGE));
    return work().finally(() => rmSync(filler));
  };
}

// Small to fetch and large to check out, so that either can be what fills the disk.
let serial = 0;
const bulk = () => Object.fromEntries([1, 2, 3].map(() => [`bulk-${++serial}`, Buffer.alloc(4 * PAGE, serial)]));
const FREE_PAGES = [0, 1, 2, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 28, 32, 40];

test('check on a full disk is never fresh by mistake, loses nothing, and recovers', async () => {
  const world = await makeWorld({ files: { '.gitignore': '.env\n.worktrees/\n' } });
  write(world.root, { '.env': 'mine' });
  const whileFull = await onSmallDisk(world);
  const verdicts = new Set();
  for (const pages of FREE_PAGES) {
    const tip = await world.push(bulk());
    const { verdict, error } = await whileFull(pages, () => world.json(world.root, 'check'));
    verdicts.add(verdict);
    expect(error?.code).not.toBe('internal');
    if (verdict === 'fresh') expect(await world.head(world.root)).toBe(tip);
    expect(await recover(world, world.root, 'check')).toMatchObject({ localSha: tip, dirty: false });
    expect(read(world.root, '.env')).toBe('mine');
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['unknown', 'stale', 'fresh']));
  expect(await world.git(world.root, 'for-each-ref', 'refs/freshtree')).toBe('');
});

test('create on a full disk keeps every record, and the next call gives a whole, recorded tree', async () => {
  const world = await makeWorld({ files: { ...bulk(), '.gitignore': 'mine\n' } });
  const whileFull = await onSmallDisk(world);
  const made = [];
  for (const pages of FREE_PAGES) {
    const branch = `x${pages}`;
    expect((await whileFull(pages, () => world.json(world.root, 'create', branch))).error?.code).not.toBe('internal');
    if (made.length > 0) expect(Object.keys(world.records())).toEqual(expect.arrayContaining(made));
    expect(await recover(world, world.root, 'create', branch)).toMatchObject({ state: 'current' });
    made.push(branch);
    expect(Object.keys(world.records())).toEqual(made);
  }
  expect(read(world.root, '.gitignore')).toBe('mine\n.worktrees/\n');
});

test('install and prune on a full disk leave every file whole, and finish when there is room', async () => {
  const world = await makeWorld();
  const settings = JSON.stringify({ mine: 'x'.repeat(2 * PAGE) });
  write(world.root, { '.claude/settings.local.json': settings });
  const whileFull = await onSmallDisk(world);
  for (const pages of FREE_PAGES.slice(0, 8)) {
    await whileFull(pages, () => world.json(world.root, 'install', 'git', 'claude'));
    expect(JSON.parse(read(world.root, '.claude/settings.local.json'))).toMatchObject(JSON.parse(settings));
    await recover(world, world.root, 'install', 'git', 'claude');
    await recover(world, world.root, 'uninstall');
    expect(read(world.root, '.claude/settings.local.json')).toBe(settings);

    const tree = await world.create(`x${pages}`);
    await world.commit(tree);
    await world.git(tree, 'push', '-q', 'origin', 'HEAD:main');
    await whileFull(pages, () => world.json(world.root, 'prune'));
    expect((await recover(world, world.root, 'prune')).kept).toEqual([]);
    expect(world.records()[`x${pages}`]).toMatchObject({ mergedAt: expect.any(Number), deletedAt: expect.any(Number) });
  }
});
