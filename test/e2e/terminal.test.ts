import { describe, expect, test } from 'vitest';
import { makeWorld, type World, write } from '../support/world.js';

const ESCAPE = '\u001b';

/** Runs a shell command on a real pseudo-terminal. */
async function onTerminal(world: World, command: string, env = {}) {
  const { stdout, exitCode } = await world.exec(world.root, 'script', ['-qec', command, '/dev/null'], {
    env: { TERM: 'xterm', ...env },
  });
  return { screen: stdout as string, exitCode };
}

test('colour is for a terminal alone, and NO_COLOR turns it off', async () => {
  const world = await makeWorld();
  expect((await onTerminal(world, 'freshtree check')).screen).toContain(`${ESCAPE}[32mfresh:`);
  expect((await onTerminal(world, 'freshtree check', { NO_COLOR: '1' })).screen).toMatch(/^fresh: /);
  expect((await onTerminal(world, 'freshtree status | cat')).screen).toMatch(/^fresh: /);
});

test("git's progress shows during a long fetch, but not on a pipe", async () => {
  const world = await makeWorld({ http: true });
  world.server.delayMs = 700;
  await world.push(3);
  expect((await onTerminal(world, 'freshtree check')).screen).toMatch(/objects: +\d+%/);
  await world.push(3);
  expect((await world.freshtree(world.root, ['check'])).stderr).toBe('');
});

test("git's progress shows during a long checkout, and stdout is still only the path", async () => {
  const slow = Object.fromEntries([...'abcdefgh'].map((name) => [`${name}.slow`, name]));
  const world = await makeWorld({ files: { ...slow, '.gitattributes': '*.slow filter=slow\n' } });
  await world.git(world.root, 'config', 'filter.slow.smudge', 'sleep 0.6; cat');
  const { screen } = await onTerminal(world, 'echo "[$(freshtree create x)]"');
  expect(screen).toMatch(/Updating files: +\d+%/);
  expect(screen).toContain(`[${world.root}/.worktrees/x]`);
});

test('a server that wants a password gets no prompt, even on a terminal', async () => {
  const world = await makeWorld({ http: true });
  world.server.authorization = 'basic secret';
  expect(await onTerminal(world, 'freshtree check')).toEqual({
    exitCode: 3,
    screen: expect.stringContaining('(auth)'),
  });
});

describe('completions', () => {
  async function setUp() {
    const world = await makeWorld();
    await world.create('feature/login');
    return world;
  }

  test('fish completes commands, flags and branches', async () => {
    const world = await setUp();
    const complete = async (line) =>
      (await world.exec(world.root, 'fish', ['-c', `freshtree completion fish | source; complete -C "${line}"`]))
        .stdout;
    expect(await complete('freshtree pru')).toMatch(/^prune\t/);
    expect(await complete('freshtree prune --dry')).toMatch(/^--dry-run\t/);
    expect(await complete('freshtree remove fe')).toMatch(/^feature\/login/);
  });

  test.each([
    ['bash', '.bashrc', 'source /usr/share/bash-completion/bash_completion'],
    ['zsh', '.zshrc', 'autoload -U compinit; compinit -u'],
  ])('%s completes a command and a branch at the Tab key', async (shell, rc, prelude) => {
    const world = await setUp();
    write(world.home, { [rc]: `${prelude}\nsource <(freshtree completion ${shell})\nPS1='rea''dy> '\n` });
    const session = world.exec(world.root, 'script', ['-qec', `${shell} -i`, '/dev/null'], {
      env: { TERM: 'xterm' },
      stdin: 'pipe',
      timeout: 60_000,
    });
    let screen = '';
    session.stdout.on('data', (chunk) => {
      screen += chunk;
    });
    for (const [keys, shown] of [
      ['', 'ready> '],
      ['freshtree remo\t', 'remove'],
      ['fe\t', 'ature/login'],
      ['\n', 'Removed'],
    ]) {
      session.stdin.write(keys);
      await expect.poll(() => screen, { timeout: 20_000 }).toContain(shown);
    }
    session.stdin.end('exit\n');
    await session;
  });
});
