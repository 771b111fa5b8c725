import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exists, makeWorld } from '../support/world.js';
import { HOSTS, runTurn } from './hosts.js';

async function installed(...args: string[]) {
  const world = await makeWorld({ http: true, files: { '.gitignore': '.worktrees/\n' } });
  await world.freshtree(world.root, ['install', ...args], { reject: true });
  return world;
}

describe.each(Object.keys(HOSTS))('%s', (host) => {
  test.each(['the root', 'a worktree made after install'])('in %s', async (place) => {
    const world = await installed('git', host);
    const tree = place === 'the root' ? world.root : join(world.dir, 'x');
    if (tree !== world.root) await world.git(world.root, 'worktree', 'add', tree);
    const turn = (prompt = 'hello') => runTurn(world, host, tree, [prompt]);

    const tip = await world.push({ 'AGENTS.md': 'new rules' });
    const moved = await turn();
    expect(moved.requests[0]?.head, moved.output).toBe(tip);
    expect(moved.sent).toContain('Reread AGENTS.md');

    const fresh = await turn();
    expect([fresh.requests.length > 0, fresh.sent.includes('freshtree: ')]).toEqual([true, false]);

    const shas = [await world.commit(tree), await world.push()];
    const { ref, files } = await world.snapshot(tree);
    const diverged = await turn();
    for (const sha of shas) expect(diverged.sent).toContain(sha);

    await world.git(tree, 'config', 'freshtree.onStale', 'block');
    expect((await turn()).requests).toEqual([]);
    expect((await turn('hello, stale-ok')).sent).toContain(shas[1]);
    expect(await world.snapshot(tree)).toMatchObject({ ref, files });
    expect(await world.git(tree, 'status', '--porcelain')).toBe('');
    if (tree !== world.root) expect(world.records().x.conversationId).toMatch(/.{8}/);
  });

  test.each(['user', 'project'])('with the %s scope', async (scope) => {
    const world = await installed(host, '--scope', scope);
    await world.git(world.root, 'config', 'freshtree.untracked', 'ignore');
    const tip = await world.push();
    const { requests, output } = await runTurn(world, host, world.root, ['hello']);
    expect(requests[0]?.head, output).toBe(tip);
  });
});

describe('Claude Code', () => {
  const agent = (extra = {}) => ({
    name: 'Agent',
    input: {
      description: 'look',
      prompt: 'SUBAGENT_TASK',
      subagent_type: 'general-purpose',
      run_in_background: false,
      ...extra,
    },
  });

  test("--worktree starts at the remote's tip, and is recorded", async () => {
    const world = await installed('claude');
    const tip = await world.push();
    const tree = join(world.root, '.worktrees/worktree-a');
    const { requests, sent, output } = await runTurn(world, 'claude', world.root, ['hello', '--worktree', 'a'], {
      watched: tree,
    });
    expect([requests[0]?.head, sent.includes(tree)], output).toEqual([tip, true]);
    expect(world.records()['worktree-a']).toMatchObject({
      remoteSha: tip,
      conversationId: expect.stringMatching(/.{8}/),
    });
  });

  test("--worktree with a pull request's number starts at its head", async () => {
    const world = await installed('claude');
    const head = await world.commit(world.seed);
    await world.git(world.seed, 'push', 'origin', 'HEAD:refs/pull/7/head');
    const watched = join(world.root, '.worktrees/worktree-pr-7');
    const { requests, output } = await runTurn(world, 'claude', world.root, ['hello', '--worktree', '#7'], { watched });
    expect(requests[0]?.head, output).toBe(head);
  });

  test('a subagent is told that the tree is stale', async () => {
    const world = await installed('claude');
    await world.commit(world.root);
    const tip = await world.push();
    const { requests } = await runTurn(world, 'claude', world.root, ['MAIN_TASK'], { tools: [agent()] });
    expect(requests.find(({ body }) => !body.includes('MAIN_TASK'))?.body).toContain(tip);
  });

  test("an isolated subagent's worktree starts fresh, though the root can't move", async () => {
    const world = await installed('claude');
    await world.commit(world.root);
    const tip = await world.push();
    const { output } = await runTurn(world, 'claude', world.root, ['hello'], {
      tools: [agent({ isolation: 'worktree' })],
    });
    expect(exists(world.registry), output).toBe(true);
    expect(Object.values(world.records())).toMatchObject([{ startSha: tip }]);
  });
});
