let contexts, startCount, activation;

const createAudioParam = () => ({
  setValueAtTime() {},
  linearRampToValueAtTime() {},
  exponentialRampToValueAtTime() {},
});

class FakeAudioNode {
  gain = createAudioParam();
  frequency = createAudioParam();
  connect = (next) => next;
  start = () => startCount++;
  stop() {}
}

class FakeAudioContext {
  state = 'running';
  currentTime = 0;
  sampleRate = 100;
  constructor() {
    contexts.push(this);
  }
  resume = () => Promise.resolve();
  createBuffer = () => ({ getChannelData: () => new Float32Array(50) });
}

async function importSoundModules(audio = FakeAudioContext) {
  jest.resetModules();
  [contexts, startCount, activation] = [[], 0, { hasBeenActive: false }];
  Object.assign(globalThis, {
    AudioContext: audio ?? undefined,
    GainNode: FakeAudioNode,
    BiquadFilterNode: FakeAudioNode,
    AudioBufferSourceNode: FakeAudioNode,
    OscillatorNode: class extends FakeAudioNode {},
    addEventListener() {},
  });
  Object.defineProperty(globalThis, 'navigator', {
    value: { userActivation: activation },
    configurable: true,
  });
  return {
    ...(await import('./playSound.ts')),
    ...(await import('./sounds.ts')),
    ...(await import('../browser/preferences.ts')),
  };
}

test('before a gesture no audio context is made, and after one every voice of a sound starts', async () => {
  const { playSound, SOUNDS } = await importSoundModules();
  playSound('play');
  expect(contexts).toHaveLength(0);
  activation.hasBeenActive = true;
  for (const name of Object.keys(SOUNDS)) playSound(name);
  expect(contexts).toHaveLength(1);
  expect(startCount).toBe(Object.values(SOUNDS).flat().length);
});

test('nothing sounds while muted, and nothing is queued while suspended', async () => {
  const { playSound, SOUNDS, writePreference } = await importSoundModules();
  activation.hasBeenActive = true;
  playSound('tick');
  writePreference('muted', true);
  playSound('win');
  writePreference('muted', false);
  contexts[0].state = 'suspended';
  playSound('win');
  expect(startCount).toBe(SOUNDS.tick.length);
});

test('a browser without Web Audio stays silent', async () => {
  const { playSound } = await importSoundModules(null);
  activation.hasBeenActive = true;
  playSound('win');
  expect(startCount).toBe(0);
});
