import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exists, makeWorld, PROJECT } from '../support/world.js';

test('a branch gives its worktree, made on demand and moved before each run; none gives the root', async () => {
  const world = await makeWorld();
  const tree = join(world.root, '.worktrees/feature_x');
  const where = ['--', 'sh', '-c', 'echo "$PWD $(git rev-parse HEAD)"'];
  for (const _turn of [1, 2]) {
    const tip = await world.push();
    expect((await world.freshtree(world.root, ['run', '--branch', 'feature/x', ...where])).stdout).toBe(
      `${tree} ${tip}`,
    );
    expect(await world.freshtree(tree, ['run', ...where])).toMatchObject({
      stdout: `${world.root} ${tip}`,
      stderr: '',
    });
  }
});

test('stdin, stderr, arguments and the exit code pass through', async () => {
  const world = await makeWorld();
  const command = ['sh', '-c', 'cat; echo "$@" >&2; exit 7', 'sh', '--json', '-C', '--', '$HOME'];
  for (const args of [['--', ...command], command]) {
    expect(await world.freshtree(world.root, ['run', ...args], { input: 'hello' })).toMatchObject({
      stdout: 'hello',
      stderr: '--json -C -- $HOME',
      exitCode: 7,
    });
  }
});

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'])('%s reaches the command', async (signal) => {
  const world = await makeWorld();
  const script = `process.on('${signal}', () => process.exit(42)); console.log('ready'); setInterval(() => {}, 1000)`;
  const running = world.freshtree(world.root, ['run', '--', 'node', '-e', script]);
  await once(running.stdout, 'data');
  process.kill(running.pid, signal);
  expect((await running).exitCode).toBe(42);
});

test('a signal that ends the command ends run the same way', async () => {
  const world = await makeWorld();
  expect((await world.freshtree(world.root, ['run', '--', 'sh', '-c', 'kill -TERM $$'])).signal).toBe('SIGTERM');
});

test('a tree that is not fresh is reported on stderr, and under block the command is not started', async () => {
  const world = await makeWorld({ http: true });
  await world.commit(world.root);
  await world.push();
  const run = (...flags) => world.freshtree(world.root, ['run', ...flags, '--', 'echo', 'started']);
  const outcome = (verdict, stdout, exitCode) => ({ stderr: expect.stringMatching(`^${verdict}: `), stdout, exitCode });
  expect(await run('--on-unknown', 'block')).toMatchObject(outcome('stale', 'started', 0));
  expect(await run('--on-stale', 'block')).toMatchObject(outcome('stale', '', 125));
  expect(JSON.parse((await run('--on-stale', 'block', '--json')).stdout).state).toBe('diverged');
  await world.server.stop();
  expect(await run('--on-stale', 'block')).toMatchObject(outcome('unknown', 'started', 0));
  expect(await run('--on-unknown', 'block')).toMatchObject(outcome('unknown', '', 125));
});

test.each([
  [['--branch', 'a..b', '--', 'true'], 125],
  [['--nope', '--', 'true'], 125],
  [[], 125],
  [['--', './README.md'], 126],
  [['--', 'no-such-program'], 127],
])('run %j exits %i', async (args, exitCode) => {
  const world = await makeWorld();
  const stderr = expect.stringMatching(/^freshtree: .*$/);
  expect(await world.freshtree(world.root, ['run', ...args])).toMatchObject({ exitCode, stderr });
});

describe('hooks/pre-turn', () => {
  test('is check, also through a link, and FRESHTREE=0 turns it off', async () => {
    const world = await makeWorld();
    symlinkSync(join(PROJECT, 'hooks/pre-turn'), join(world.bin, 'pre-turn'));
    await world.push({ 'new.txt': 'new' });
    const hook = await world.exec(world.root, 'pre-turn', ['--no-update']);
    const check = await world.freshtree(world.root, ['check', '--no-update']);
    expect([hook.stdout, hook.exitCode]).toEqual([check.stdout, 1]);
    expect((await world.exec(world.root, 'pre-turn', [], { env: { FRESHTREE: '0' } })).exitCode).toBe(0);
    expect(exists(world.root, 'new.txt')).toBe(false);
    expect((await world.exec(world.root, 'pre-turn')).exitCode).toBe(0);
    expect(exists(world.root, 'new.txt')).toBe(true);
  });
});
