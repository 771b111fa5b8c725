import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { write } from '../support/world.js';
import { type GitHub, makeGitHub, on } from './github.js';
import { startJob } from './runner.js';

const BIG = 1_000_000;

/** History holds a big file that no recent commit has. */
async function makeHeavyGitHub() {
  const github = await makeGitHub({ files: { 'big.bin': randomBytes(BIG) } });
  await github.push({ 'big.bin': null });
  return github;
}

function countBytes({ server }: GitHub) {
  const sent = { bytes: 0 };
  server.requests.length = 0;
  server.send = (body: Buffer, response: any) => {
    sent.bytes += body.length;
    response.end(body);
  };
  return sent;
}

test("counting downloads none of the history's files, and writes nothing to the checkout", async () => {
  const github = await makeHeavyGitHub();
  const event = await github.pullRequest(await github.branch('feature', [undefined]));
  await github.push({ 'new.bin': randomBytes(BIG) });
  const job = await startJob(github, event);
  const gitFiles = () => fs.readdirSync(join(job.workspace, '.git'), { recursive: true }).sort();
  const [before, sent] = [gitFiles(), countBytes(github)];
  expect((await job.step()).report).toMatchObject({ ahead: 2, behind: 1, impact: { files: 1 } });
  expect(sent.bytes).toBeLessThan(BIG / 20);
  expect(gitFiles()).toEqual(before);
});

test("neither create nor update downloads the history's files", async () => {
  const github = await makeHeavyGitHub();
  const side = await github.branch('side', [undefined]);
  const event = await github.pullRequest(await github.branch('feature', [undefined]));
  const start = await github.push(12);
  await github.git(github.seed, 'merge', '-q', '--no-edit', side);
  await github.push(0);
  const [pull, nightly] = [await startJob(github, event), await startJob(github, on('schedule', start))];
  const sent = countBytes(github);
  expect((await pull.step({ mode: 'create', branch: 'agent/x' })).outputs.state).toBe('current');
  expect((await pull.step({ mode: 'create' })).outputs).toMatchObject({ ahead: '1', behind: '14' });
  expect((await nightly.step({ update: true })).outputs.state).toBe('updated');
  expect(sent.bytes).toBeLessThan(BIG / 5);
});

test('a branch far behind is counted exactly, in a few requests, with its conflicts', async () => {
  const github = await makeGitHub();
  const fork = await github.pushMany(250);
  const head = await github.branch('feature', [{ 'log.txt': 'mine' }]);
  await github.pushMany(300);
  const job = await startJob(github, on('push', head, 'refs/heads/feature'));
  countBytes(github);
  const { report, summary } = await job.step();
  expect(report).toMatchObject({ ahead: 1, behind: 300, mergeBaseSha: fork, impact: { conflicts: ['log.txt'] } });
  expect(summary.match(/<li><a /g)).toHaveLength(10);
  expect(github.server.contacts()).toBeLessThan(40);
});

test('commits and edits that an earlier step made are counted, even when the server has lost the checkout', async () => {
  const github = await makeGitHub();
  const event = await github.pullRequest(await github.branch('feature', [undefined]));
  const job = await startJob(github, event);
  await github.git(github.remote, 'update-ref', '-d', 'refs/pull/7/merge');
  await github.git(github.remote, 'gc', '-q', '--prune=now');
  await github.push({ 'README.md': 'theirs\n', 'AGENTS.md': 'theirs\n' });
  const head = await github.commit(job.workspace, { 'AGENTS.md': 'mine\n' });
  write(job.workspace, { 'README.md': 'mine\n' });
  const before = await github.snapshot(job.workspace);
  expect((await job.step()).report).toMatchObject({
    ...{ localSha: head, ahead: 3, behind: 1, dirty: true },
    impact: { conflicts: ['AGENTS.md', 'README.md'], instructions: ['AGENTS.md'] },
  });
  expect(await github.snapshot(job.workspace)).toEqual(before);
});

test('a SHA-256 repository is counted too', async () => {
  const github = await makeGitHub({ init: ['--object-format=sha256'] });
  const start = await github.push(1);
  await github.push(2);
  const job = await startJob(github, on('schedule', start), { GIT_DEFAULT_HASH: 'sha256' });
  expect((await job.step()).outputs).toMatchObject({ 'local-sha': start, ahead: '0', behind: '2' });
});

test('in random histories with merges, the counts at any depth are those of a whole clone', async () => {
  const github = await makeGitHub();
  const { git, seed } = github;
  const root = await github.head(seed);
  const history = fc.array(fc.tuple(fc.nat(2), fc.option(fc.nat(8), { freq: 2 })), { minLength: 12, maxLength: 18 });
  const property = fc.asyncProperty(
    history,
    fc.nat(5),
    fc.integer({ min: 1, max: 3 }),
    async (parents, pick, depth) => {
      const commits = [root];
      for (const [index, offsets] of parents.entries()) {
        const flags = offsets.flatMap((offset) => (offset === null ? [] : ['-p', commits[offset] ?? root]));
        commits.unshift(await git(seed, 'commit-tree', ...flags, '-m', `${index}`, `${root}^{tree}`));
      }
      const [tip, head] = [commits[3], commits[pick]];
      await git(seed, 'push', '-q', '--force', 'origin', `${tip}:refs/heads/main`, `${head}:refs/heads/feature`);
      const job = await startJob(github, on('push', head, 'refs/heads/feature'), { DEPTH: `${depth}` });
      const { ahead, behind } = (await job.step()).outputs;
      expect(`${ahead}\t${behind}`).toBe(await git(seed, 'rev-list', '--left-right', '--count', `${head}...${tip}`));
    },
  );
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
});
