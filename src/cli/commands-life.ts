import type { CommandSpec } from './command.js';
import { remove } from './remove.js';

export const LIFE_COMMANDS: CommandSpec[] = [remove];
