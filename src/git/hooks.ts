import { fields, lines } from '../support/text.js';
import { git, gitFailure, tryGit } from './run.js';
import { retryOnContention } from './worktrees.js';

/** Every value of `core.hooksPath`, the one in force last. */
export async function readHooksPaths(folder: string): Promise<string[]> {
  return fields((await tryGit(folder, ['config', '-z', '--type=path', '--get-all', 'core.hooksPath'])).stdout);
}

/** Null takes the key out of the repository's configuration. */
export async function writeConfig(folder: string, key: string, value: string | null): Promise<void> {
  const args = ['config', '--local', ...(value === null ? ['--unset-all', key] : [key, value])];
  // Detached, so that a signal to us leaves no lock behind.
  const result = await retryOnContention(() => tryGit(folder, args, { detached: true }));
  if (result.code !== 0) throw gitFailure(folder, args, result);
}

/** Whether git tracks this path, or a link or submodule on the way to it. */
export async function isTracked(folder: string, path: string): Promise<boolean> {
  const [top = path] = path.split('/');
  const tracked = fields(await git(folder, ['--literal-pathspecs', 'ls-files', '-z', '--', top]));
  return tracked.some((entry) => `${path}/`.startsWith(`${entry}/`));
}

/** The full names of the refs that point at the commit, annotated tags included. */
export async function refsAt(folder: string, sha: string): Promise<string[]> {
  return lines(await git(folder, ['for-each-ref', '--format=%(refname)', `--points-at=${sha}`]));
}

/** Has git find and run the hook as it does after `git switch -c`. Gives all that was printed. */
export async function runPostCheckout(
  folder: string,
  head: string,
  options: { env: Record<string, string>; timeoutMs: number },
): Promise<string> {
  const { stdout, stderr } = await tryGit(folder, ['hook', 'run', 'post-checkout', '--', head, head, '1'], options);
  return stdout + stderr;
}
