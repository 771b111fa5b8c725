import type { CheckOptions, CreateOptions, CreateReport, Options, Report, ResolveOptions, WorkingDirectory } from './types.js';
export { FreshtreeError } from './errors.js';
export type * from './types.js';
/** The step before a turn: fetches, fast-forwards if that is safe, and reports. */
export declare function check(options?: CheckOptions): Promise<Report>;
/** Fetches and reports. Never changes the tree. */
export declare function status(options?: Options): Promise<Report>;
/** Makes a worktree for the branch at the remote's tip, or reports on the one that it has. */
export declare function create(options: CreateOptions): Promise<CreateReport>;
/** Records which base the tree follows, and so allows fast-forwards to it. */
export declare function follow(options?: Options): Promise<Report>;
/** Finds and checks the folder for an agent to work in: a branch's worktree, made on demand, or else the root. */
export declare function resolveWorkingDirectory(options?: ResolveOptions): Promise<WorkingDirectory>;
