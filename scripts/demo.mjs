// A tour of freshtree against a throwaway remote and HOME. It needs only Node and git.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'demo-')));
const [colleague, app, bin] = ['colleague', 'app', 'bin'].map((name) => join(home, name));
const tree = join(app, '.worktrees', 'feature_login');
const { PATH, TERM, NO_COLOR } = process.env;
const env = { HOME: home, PATH: [bin, dirname(process.execPath), PATH].join(delimiter), TERM, NO_COLOR };

try {
  prepare();
  say('Your clone is two commits behind, and git does not know it.');
  push('auth.js', 'export function login() {}\n');
  push('session.js', 'export const minutes = 30;\n');
  show(app, 'git status --short --branch');
  show(app, 'freshtree status', 1);

  say("A new worktree starts at the remote's tip all the same.");
  show(app, 'freshtree create feature/login');
  show(tree, 'ls');

  say('A colleague pushes. The check before the next turn brings the tree up to date.');
  push('AGENTS.md', 'Run the tests before you commit.\n');
  show(tree, 'freshtree check');

  say('Now both sides commit. The tree is left alone, and you are told what that means.');
  commit(tree, 'auth.js', 'export function login(user) {}\n');
  push('auth.js', 'export function login(token) {}\n');
  push('refresh.js', 'export function refreshToken() {}\n');
  show(tree, 'freshtree check', 1);

  say('The merged code can be found from there anyway.');
  show(tree, 'freshtree grep refreshToken');
} finally {
  rmSync(home, { recursive: true, force: true });
}

function prepare() {
  mkdirSync(bin);
  symlinkSync(fileURLToPath(new URL('../dist/freshtree', import.meta.url)), join(bin, 'freshtree'));
  writeFileSync(
    join(home, '.gitconfig'),
    '[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n',
  );
  run(home, 'git init --bare remote.git && git clone remote.git colleague');
  push('.gitignore', '.worktrees/\n');
  run(home, 'git clone remote.git app');
}

function commit(cwd, name, content) {
  writeFileSync(join(cwd, name), content);
  run(cwd, `git add ${name} && git commit -m 'Write ${name}'`);
}

function push(name, content) {
  commit(colleague, name, content);
  run(colleague, 'git push origin HEAD:main');
}

function say(text) {
  console.log(`\n# ${text}`);
}

function show(cwd, command, expected = 0) {
  console.log(`$ ${command}`);
  run(cwd, command, { stdio: 'inherit', expected });
}

function run(cwd, command, { stdio = 'pipe', expected = 0 } = {}) {
  const { status, stderr } = spawnSync('sh', ['-c', command], { cwd, env, stdio });
  if (status !== expected) throw new Error(`${command} exited ${status}. ${stderr ?? ''}`);
}
