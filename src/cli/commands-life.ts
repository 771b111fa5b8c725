import type { CommandSpec } from './command.js';

export const LIFE_COMMANDS: CommandSpec[] = [];
