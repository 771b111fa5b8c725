import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as freshtree from '../dist/index.mjs';
import { exists, makeWorld } from './support/world.js';

test('resolveWorkingDirectory gives a branch its worktree and no branch the root, each just checked', async () => {
  const world = await makeWorld();
  world.enter();
  const tree = join(world.root, '.worktrees/feature_x');
  for (const _delegation of [1, 2]) {
    const localSha = await world.push();
    const common = { projectBasePath: world.root, blocked: false, report: { verdict: 'fresh', localSha } };
    const options = { cwd: world.root, branch: 'feature/x', createdBy: 'pubkey', conversationId: 'c1' };
    expect(await freshtree.resolveWorkingDirectory(options)).toMatchObject({ ...common, workingDirectory: tree });
    expect(await freshtree.resolveWorkingDirectory({ cwd: tree })).toMatchObject({
      ...common,
      workingDirectory: world.root,
    });
  }
  expect(world.records()['feature/x']).toMatchObject({ createdBy: 'pubkey', conversationId: 'c1' });
  await world.commit(world.root);
  await world.push();
  expect(await freshtree.resolveWorkingDirectory({ cwd: tree, onStale: 'block' })).toMatchObject({ blocked: true });
});

test('it has every operation, gives the reports of the command, and never prints or sets an exit code', async () => {
  const world = await makeWorld();
  world.enter();
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write'));
  const { path: cwd } = await freshtree.create({ cwd: world.root, branch: 'x' });
  const tip = await world.push({ 'new.txt': 'needle\n' });
  const { exitCode: _, ...printed } = await world.json(cwd, 'status');
  expect(await freshtree.status({ cwd })).toEqual({ ...printed, checkedAt: expect.any(String) });
  expect((await freshtree.grep({ cwd, pattern: 'NEEDLE', flags: ['-i'] })).matches).toMatchObject([
    { path: 'new.txt' },
  ]);
  expect(await freshtree.follow({ cwd, base: 'main' })).toMatchObject({ state: 'behind' });
  expect(await freshtree.check({ cwd })).toMatchObject({ state: 'updated', localSha: tip });
  expect(await freshtree.list({ cwd })).toMatchObject([{ state: 'behind' }, { state: 'current' }]);
  expect((await freshtree.install({ cwd, targets: ['git', 'claude'] })).targets).toEqual(['git', 'claude']);
  expect((await freshtree.doctor({ cwd })).ok).toBe(true);
  expect((await freshtree.uninstall({ cwd })).targets).toEqual(['git', 'claude']);
  expect((await freshtree.prune({ cwd })).kept).toMatchObject([{ reason: 'no-commits' }]);
  await freshtree.remove({ cwd: world.root, branch: 'x' });
  expect([exists(cwd), process.exitCode, writes.flatMap(({ mock }) => mock.calls)]).toEqual([false, undefined, []]);
});

test('every failure is a FreshtreeError with a code', async () => {
  const world = await makeWorld();
  world.enter();
  for (const [call, code] of [
    [() => freshtree.check({ cwd: world.home }), 'not-a-repository'],
    [() => freshtree.create({ cwd: world.root }), 'bad-branch'],
    [() => freshtree.check({ cwd: world.root, timeout: Number.NaN }), 'bad-setting'],
    [() => freshtree.grep({ cwd: world.root, pattern: 'x', flags: ['-Otouch'] }), 'usage'],
    [() => freshtree.install({ cwd: world.root, targets: ['emacs'] }), 'usage'],
  ] as any) {
    const error = await call().catch((thrown) => thrown);
    expect([error instanceof freshtree.FreshtreeError, error.code]).toEqual([true, code]);
  }
});

test('32 calls at once in one process share fetches, and add no warning about listeners', async () => {
  const world = await makeWorld({ http: true });
  world.enter();
  const warn = vi.spyOn(process, 'emitWarning');
  const [tip, before] = [await world.push(), world.server.contacts()];
  const reports = await Promise.all(Array.from({ length: 32 }, () => freshtree.check({ cwd: world.root })));
  expect([new Set(reports.map(({ localSha }) => localSha)), warn.mock.calls]).toEqual([new Set([tip]), []]);
  expect(world.server.contacts() - before).toBeLessThanOrEqual(8);
});
