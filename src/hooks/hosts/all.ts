import type { Host } from '../host.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
import { tenex } from './tenex.js';

export const HOSTS: Host[] = [claude, codex, gemini, opencode, tenex];
