import { execaNode } from 'execa';

/** The tests run the bundles that users get, so those must be built from the source as it is now. */
export async function setup() {
  await execaNode('scripts/bundle.mjs', { stdio: 'inherit' });
}
