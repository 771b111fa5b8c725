import fs from 'node:fs';
import { join } from 'node:path';
import { makeWorld, PROJECT } from '../support/world.js';

export const TOKEN = 'ghs_dummyTokenForTests0123456789';
export const CREDENTIAL = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');
export const CHECKOUT = join(PROJECT, 'test/action/checkout.sh');

export interface Event {
  name: string;
  ref: string;
  sha: string;
  payload?: any;
}

export type GitHub = Awaited<ReturnType<typeof makeGitHub>>;

/** A world whose server has the repository acme/app as GitHub would, and demands the token. */
export async function makeGitHub(options: Parameters<typeof makeWorld>[0] = {}) {
  const world = await makeWorld({ ...options, http: true });
  const { git, seed, remote, commit } = world;
  const server = world.server as NonNullable<typeof world.server>;
  server.authorization = `basic ${CREDENTIAL}`;
  await git(remote, 'config', 'uploadpack.allowFilter', 'true');
  await git(remote, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  fs.mkdirSync(join(remote, '../acme'));
  fs.symlinkSync(remote, join(remote, '../acme/app.git'));

  /** Pushes a branch off main with a commit for each entry, and gives its tip. */
  async function branch(name: string, commits: any[], ref = `refs/heads/${name}`) {
    await git(seed, 'switch', '-q', '--detach');
    for (const files of commits) await commit(seed, files);
    const tip = await world.head(seed);
    await git(seed, 'push', '-q', '--force', 'origin', `HEAD:${ref}`);
    await git(seed, 'switch', '-q', '-');
    return tip;
  }

  /** Merges `head` into what `seed` has checked out, and stores the result at `ref` alone. */
  async function mergeAt(ref: string, head: string) {
    const tree = await git(seed, 'merge-tree', '--write-tree', 'HEAD', head);
    const sha = await git(seed, 'commit-tree', '-p', 'HEAD', '-p', head, '-m', 'Merge', tree);
    await git(seed, 'push', '-q', '--force', 'origin', `${sha}:${ref}`);
    return sha;
  }

  /** Opens pull request 7 for `head`, and gives its event. */
  async function pullRequest(head: string, { name = 'feature', from = 'acme/app' } = {}): Promise<Event> {
    await git(seed, 'push', '-q', '--force', 'origin', `${head}:refs/pull/7/head`);
    const base = { ref: await git(seed, 'branch', '--show-current'), sha: await world.head(seed) };
    return {
      name: 'pull_request',
      ref: 'refs/pull/7/merge',
      sha: await mergeAt('refs/pull/7/merge', head),
      payload: {
        number: 7,
        pull_request: { number: 7, base, head: { ref: name, sha: head, repo: { full_name: from } } },
      },
    };
  }

  async function mergeGroup(head: string): Promise<Event> {
    const base = await git(seed, 'branch', '--show-current');
    const ref = `refs/heads/gh-readonly-queue/${base}/pr-7`;
    const payload = { merge_group: { base_ref: `refs/heads/${base}`, head_ref: ref } };
    return { name: 'merge_group', ref, sha: await mergeAt(ref, head), payload };
  }

  /** Pushes many commits to main at once, each of which rewrites `file`. */
  async function pushMany(count: number, file = 'log.txt') {
    const start = await world.head(seed);
    const input = Array.from({ length: count }, (_, index) => {
      const content = `${start} ${index}`;
      const header = `commit refs/heads/main\ncommitter T <t@example.com> now\ndata 4\nmany\n${index ? '' : `from ${start}\n`}`;
      return `${header}M 644 inline ${file}\ndata ${content.length}\n${content}\n`;
    }).join('');
    await world.exec(seed, 'git', ['fast-import', '--quiet', '--date-format=now'], { input, reject: true });
    await git(seed, 'reset', '-q', '--hard');
    return world.push(0);
  }

  return { ...world, server, branch, pullRequest, mergeGroup, pushMany };
}

export function on(name: string, sha: string, ref = 'refs/heads/main'): Event {
  return { name, ref, sha };
}

export function payloadOf({ payload }: Event) {
  return JSON.stringify({ repository: { default_branch: 'main' }, ...payload });
}

/** The files under `folder` that hold the token, in either of its forms. */
export function filesWithToken(folder: string) {
  return (fs.readdirSync(folder, { recursive: true }) as string[]).filter((name) => {
    const content = fs.lstatSync(join(folder, name)).isFile() ? fs.readFileSync(join(folder, name), 'latin1') : '';
    return content.includes(TOKEN) || content.includes(CREDENTIAL);
  });
}
