import type { CommandSpec } from './command.js';

/** In the order of the help. Each is loaded on demand, since a check must not pay for the others. */
const LOADERS: Record<string, () => Promise<CommandSpec>> = {
  create: async () => (await import('./create.js')).create,
  check: async () => (await import('./check.js')).check,
  status: async () => (await import('./status.js')).status,
  run: async () => (await import('./run.js')).run,
  follow: async () => (await import('./follow.js')).follow,
  list: async () => (await import('./list.js')).list,
  grep: async () => (await import('./grep.js')).grep,
  remove: async () => (await import('./remove.js')).remove,
  prune: async () => (await import('./prune.js')).prune,
  install: async () => (await import('./install.js')).install,
  uninstall: async () => (await import('./uninstall.js')).uninstall,
  doctor: async () => (await import('./doctor.js')).doctor,
  hook: async () => (await import('./hook.js')).hook,
  completion: async () => (await import('./completion.js')).completion,
  complete: async () => (await import('./completion.js')).complete,
};

/** The command of this name, or all of them if there is none. */
export function loadCommands(name: string = ''): Promise<CommandSpec[]> {
  const loaders = Object.entries(LOADERS);
  const named = loaders.filter(([command]) => command === name);
  return Promise.all((named.length > 0 ? named : loaders).map(([, load]) => load()));
}
