import { homedir } from 'node:os';
import { join } from 'node:path';
import { HOST_LIMIT_SECONDS, type Host } from '../host.js';
import { eventEntry, eventReply } from './event-hooks.js';

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  home: () => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini'),
  files: { local: '.gemini/settings.json', project: '.gemini/settings.json', user: 'settings.json' },
  rootServesAll: false,
  allowsComments: true,
  wiring: ({ command }) => ({
    entries: [eventEntry('BeforeAgent', { name: 'freshtree', command: command(), timeout: HOST_LIMIT_SECONDS * 1000 })],
  }),
  step: 'Gemini CLI runs hooks only in folders that you trust: answer its question at start, or use /permissions.',
  turnEvent: 'BeforeAgent',
  remembers: true,
  reply: eventReply,
};
