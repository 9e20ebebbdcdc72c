import { setTimeout as sleep } from 'node:timers/promises';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import './fast-scrypt.cjs';

/** Built-ins that no test replaces. Date and the timers are left out, since fake timers swap them. */
const BUILT_INS = `
  Array BigInt Boolean DataView Error Float32Array Float64Array Int8Array Int16Array Int32Array JSON Map Math
  Number Object Promise Reflect RegExp Set String Symbol Uint8Array Uint16Array Uint32Array WeakMap WeakSet`;

/**
 * In Jest's vm context, each read of a global such as `Math` calls a C++ interceptor. Declaring the built-ins as
 * lexical constants avoids that cost.
 */
export default class extends TestEnvironment {
  #initialResources = process.getActiveResourcesInfo();
  #testPath;

  /**
   * @param {ConstructorParameters<typeof TestEnvironment>[0]} config
   * @param {ConstructorParameters<typeof TestEnvironment>[1]} context
   */
  constructor(config, context) {
    super(config, context);
    this.#testPath = context.testPath;
  }

  /** @override */
  async setup() {
    await super.setup();
    const names = BUILT_INS.trim().split(/\s+/).join();
    if (this.context) runInContext(`const { ${names} } = globalThis;`, this.context);
  }

  /**
   * Reports a test file that leaves handles open. Jest only reports that some worker failed to exit.
   * @override
   */
  async teardown() {
    await super.teardown();
    if (!process.send) return;
    for (let attempt = 0; attempt < 40 && this.#findLeaks().length > 0; attempt++) await sleep(25);
    const leaks = this.#findLeaks();
    if (leaks.length > 0) process.stderr.write(`LEAK in ${this.#testPath}: ${leaks.join(', ')}\n`);
  }

  /** Returns the handles that keep the event loop alive and were opened by this test file. */
  #findLeaks() {
    const resources = process.getActiveResourcesInfo();
    for (const name of this.#initialResources)
      if (resources.includes(name)) resources.splice(resources.indexOf(name), 1);
    // Pipes are the worker's own stdout and stderr, which it opens lazily.
    return resources.filter((name) => name !== 'PipeWrap');
  }
}
