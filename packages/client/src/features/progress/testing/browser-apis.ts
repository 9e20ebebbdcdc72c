/** Installs the browser APIs that the progress store needs in Jest. */
import 'fake-indexeddb/auto';

// An open BroadcastChannel of Node.js would keep the test process alive.
Object.assign(globalThis, {
  BroadcastChannel: class extends EventTarget {
    postMessage(): void {}
  },
});
