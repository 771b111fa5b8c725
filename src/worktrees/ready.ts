import type { Session } from '../freshness/session.js';
import type { Tree } from '../git/repository.js';

export async function makeReady(_session: Session, _tree: Tree): Promise<string[]> {
  return [];
}
