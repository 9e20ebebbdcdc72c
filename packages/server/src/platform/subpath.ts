import { createRequire } from 'node:module';

/**
 * Returns the path of a subpath import, such as `#bot-worker`. The nearest package.json maps it: to a source file in
 * development, and to a file in `dist` in the bundle.
 */
export const resolveSubpath = (specifier: `#${string}`): string =>
  createRequire(import.meta.url).resolve(specifier);
