import { globSync } from 'node:fs';
import path from 'node:path';

const files = globSync(path.join(import.meta.dirname, '../features/*/testing/access.ts'));

/** The cases of all features, by operation key. */
export const ACCESS_CASES = Object.assign({}, ...files.map((file) => jest.requireActual(file).ACCESS_CASES));
