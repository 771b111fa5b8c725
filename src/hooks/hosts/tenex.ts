import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../host.js';

export const tenex: Host = {
  name: 'tenex',
  title: 'TENEX',
  home: () => process.env.TENEX_BASE_DIR || join(homedir(), '.tenex'),
  files: { local: '.tenex-hooks.json', project: '.tenex-hooks.json', user: null },
  rootServesAll: false,
  allowsComments: false,
  wiring: ({ argv }) => ({
    entries: [{ list: ['hooks'], item: { name: 'freshtree', command: argv, events: ['pre-execute', 'pre-tool'] } }],
  }),
  step: null,
  turnEvent: 'pre-execute',
  toolEvent: 'pre-tool',
  // The text goes into a system prompt that is built anew for each execution.
  remembers: false,
  reply({ model, person, block }, event) {
    if (event === 'pre-tool') return block ? { stderr: person, exitCode: 1 } : {};
    const refusal = 'Every tool is refused until that is mended. Tell the user so, with the command.';
    return { stdout: block ? `${model}\n${refusal}` : model, stderr: person };
  },
};
