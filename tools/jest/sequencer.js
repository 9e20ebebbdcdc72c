import path from 'node:path';
import Sequencer from '@jest/test-sequencer';

const BROWSER_TESTS = path.join('tests', 'browser');

/** Starts the browser tests first. They are the longest, and one that came last would leave the other cores idle. */
export default class extends Sequencer {
  /**
   * @override
   * @param {import('@jest/test-result').Test[]} tests
   */
  async sort(tests) {
    const sorted = await super.sort(tests);
    const browserTests = sorted.filter((test) => test.path.includes(BROWSER_TESTS));
    return [...new Set([...browserTests, ...sorted])];
  }
}
