import type { Plugin } from 'vite';

/** Must be the first line of the file, where Vite would insert its dependency map before a `banner`. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Makes Chromium compile each chunk on a background thread while it downloads. By default a function is compiled on
 * the main thread at its first call, which delays the table's first render and the first tap.
 */
export const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = COMPILE_HINT + file.code;
    },
  },
};
