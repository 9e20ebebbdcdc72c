const { createRequire } = require('node:module');
const { default: Runtime } = require('jest-runtime');

/** Large libraries that no test mocks, and that keep no state between test files. */
const SHARED_MODULES = new Set([
  '@koa/router',
  'engine.io',
  'ioredis',
  'koa',
  'kysely',
  'pg',
  'playwright-core',
  'socket.io-client',
  'web-push',
  'zod',
]);

/** Loads `SHARED_MODULES` once per worker, outside the sandbox. Jest would compile them again for each test file. */
module.exports = class extends Runtime {
  /**
   * @override
   * @param {string} from
   * @param {string} moduleName
   */
  requireModuleOrMock(from, moduleName) {
    return SHARED_MODULES.has(moduleName)
      ? createRequire(from)(moduleName)
      : super.requireModuleOrMock(from, moduleName);
  }
};
