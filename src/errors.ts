/** Every failure that freshtree reports. `next` holds whole shell commands, the likeliest first. */
export class FreshtreeError extends Error {
  override readonly name: string = 'FreshtreeError';
  readonly code: string;
  readonly next: string[];

  constructor(code: string, message: string, next: string[] = []) {
    super(message);
    this.code = code;
    this.next = next;
  }
}

export function toFreshtreeError(error: unknown): FreshtreeError {
  if (error instanceof FreshtreeError) return error;
  return new FreshtreeError(systemCode(error) ? 'system' : 'internal', messageOf(error));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of an error from Node. */
export function systemCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' && /^E[A-Z0-9]+$/.test(code) ? code : undefined;
}
