import { check } from './check.js';
import type { CommandSpec } from './command.js';
import { HOOKS_COMMANDS } from './commands-hooks.js';
import { LIFE_COMMANDS } from './commands-life.js';
import { create } from './create.js';
import { follow } from './follow.js';
import { run } from './run.js';
import { status } from './status.js';

/** In the order of the help. */
export const COMMANDS: CommandSpec[] = [create, check, status, run, follow, ...LIFE_COMMANDS, ...HOOKS_COMMANDS];
