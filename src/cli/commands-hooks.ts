import type { CommandSpec } from './command.js';

export const HOOKS_COMMANDS: CommandSpec[] = [];
