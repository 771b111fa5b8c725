import type { CommandSpec } from './command.js';
import { complete, completion } from './completion.js';
import { grep } from './grep.js';
import { list } from './list.js';
import { prune } from './prune.js';
import { remove } from './remove.js';

export const LIFE_COMMANDS: CommandSpec[] = [list, grep, remove, prune, completion, complete];
