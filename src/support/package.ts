import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where freshtree is installed. Every bundle sits directly in `dist/`. */
export const packageRoot: string = dirname(dirname(fileURLToPath(import.meta.url)));

export const executable: string = join(packageRoot, 'dist', 'freshtree');
