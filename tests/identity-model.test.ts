/**
 * One person uses three devices in a random order. Once each has signed in, each must show every achievement exactly
 * once. The only permitted loss is storage that is erased before its device was ever able to upload it.
 */
import fc from 'fast-check';
import {
  AGAINST_BOT,
  playRandomMatch,
} from '../packages/client/src/features/device-matches/testing/matches.ts';
import { PASSWORD } from '../packages/server/src/testing/accounts.ts';
import { createTestGuest, isInClash, playOn, TestClient } from '../packages/server/src/testing/client.ts';
import { useNode } from '../packages/server/src/testing/node.ts';
import { SimulatedDevice } from './testing/simulated-device.ts';

const node = useNode();
const FINISHED_MATCH = playRandomMatch(AGAINST_BOT).at(-1);
let personCount = 0;

class Person {
  username = `Person${++personCount}`;
  devices = [0, 1, 2].map(() => Object.assign(new SimulatedDevice(node.url), { unsent: [], withheld: [] }));
  /** Everything that the person has achieved. */
  achievements = new Set();
  /** The part of it that some device has had the network to upload. */
  uploaded = new Set();
  deviceMatchCount = 0;
  /** The device whose registration has had no response. */
  registeringDevice;

  addAchievements(device, ...keys) {
    for (const key of keys) this.achievements.add(key);
    device.unsent.push(...keys);
  }

  /** An online device uploads what it holds. What an account left there at sign-out waits for its next sign-in. */
  markUploaded(device) {
    if (!device.isOnline) return;
    const isSignedIn = device.app.getSession()?.user.kind === 'account';
    for (const key of [...device.unsent.splice(0), ...(isSignedIn ? device.withheld.splice(0) : [])])
      this.uploaded.add(key);
  }
}

const ACTIONS = {
  async solvePuzzle(person, device, variant) {
    await device.run((app) => app.recordOutcome({ id: variant + 1, rating: 700 }, undefined, 'solved'));
    person.addAchievements(device, `attempted ${variant + 1}`, `solved ${variant + 1}`);
  },

  async missPuzzle(person, device, variant) {
    await device.run((app) => app.recordOutcome({ id: variant + 1, rating: 700 }, undefined, 'missed'));
    person.addAchievements(device, `attempted ${variant + 1}`);
  },

  async earnStar(person, device, variant) {
    const star = ['win', 'margin', 'feat'][variant];
    await device.run((app) => app.awardStars('rebels', 'reckless', [star], Date.now()));
    person.addAchievements(device, `star rebels.reckless.${star}`);
  },

  async finishDeviceMatch(person, device) {
    const id = String(++person.deviceMatchCount).padStart(12, '0');
    await device.run((app) => app.archiveMatch({ ...FINISHED_MATCH, id }));
    person.addAchievements(device, `device match ${id}`);
  },

  async winOnlineMatch(person, device) {
    const body = { side: 'empire' };
    const match = await device.run((app) => app.callApi('POST /matches', { body }, { guest: true }));
    if (!match) return;
    const [empire, rebels] = [
      new TestClient(node.url, device.app.getSession().token),
      await createTestGuest(node.url),
    ];
    await rebels.post(`/matches/${match.id}/join`);
    await playOn({ id: match.id, empire, rebels }, isInClash);
    await rebels.post(`/matches/${match.id}/resign`);
    person.achievements.add(`won ${match.id}`);
    person.uploaded.add(`won ${match.id}`);
  },

  /** Goes offline after `variant` more requests, which can be in the middle of a later action. */
  disconnect: (_person, device, variant) => device.disconnectAfter(variant, false),
  loseResponse: (_person, device, variant) => device.disconnectAfter(variant, true),
  reconnect: (_person, device) => device.reconnect(),
  reload: (_person, device) => device.loadPage(),

  async eraseStorage(person, device) {
    Object.assign(device, { unsent: [], withheld: [] });
    if (person.registeringDevice === device) person.registeringDevice = undefined;
    await device.eraseStorage();
  },

  /** Registers, or signs in if the account exists. */
  async authenticate(person, device) {
    if (device.app.getSession()?.user.kind === 'account') return;
    const { username } = person;
    const isRegistered = (await node.nobody.request('GET', `/users/${username}`)).status === 200;
    if (isRegistered && person.registeringDevice !== device)
      return device.run((app) => app.signIn(username, PASSWORD));
    const isConfirmed = await device.run((app) => app.registerAccount(username, PASSWORD).then(() => true));
    person.registeringDevice = isConfirmed ? undefined : device;
  },

  async signOut(person, device) {
    if (device.app.getSession()?.user.kind !== 'account') return;
    if (person.registeringDevice === device) person.registeringDevice = undefined;
    device.withheld.push(...device.unsent.splice(0));
    await device.run((app) => app.signOut('here'));
  },

  /** Continues as another device's guest, on an online device that has no user. */
  async followDeviceLink(person, device, variant) {
    const source = person.devices[variant];
    if (!device.isOnline || device.app.getSession()) return;
    await source.run((app) => app.synchronize());
    if (!source.isOnline || source.app.getSession()?.user.kind !== 'guest') return;
    const { code } = await source.run((app) => app.callApi('POST /me/device-link'));
    await device.run((app) => app.followDeviceLink(code));
  },
};

async function checkScenario(steps) {
  const person = new Person();
  const { devices } = person;
  const applyStep = async (action, device, variant) => {
    await ACTIONS[action](person, device, variant);
    person.markUploaded(device);
  };
  for (const device of devices) await device.loadPage();
  for (const [action, deviceIndex, variant] of steps) await applyStep(action, devices[deviceIndex], variant);

  for (const action of ['reconnect', 'authenticate'])
    for (const device of devices) await applyStep(action, device);
  const views = [];
  for (const device of devices) {
    await device.loadPage();
    views.push((await device.run((app) => app.listAchievements())).sort());
  }

  const [shown] = views;
  const { record } = await node.nobody.get(`/users/${person.username}`);
  expect({
    missing: [...person.uploaded].filter((key) => !shown.includes(key)),
    unexpected: shown.filter((key, index) => !person.achievements.has(key) || key === shown[index - 1]),
    views,
    wins: record.empire.wins,
  }).toEqual({
    missing: [],
    unexpected: [],
    views: devices.map(() => shown),
    wins: [...person.achievements].filter((key) => key.startsWith('won')).length,
  });
}

test('a guest survives a sign-in that is followed by an outage and the loss of storage', () =>
  checkScenario([
    ['authenticate', 0],
    ['winOnlineMatch', 1],
    ['solvePuzzle', 1, 0],
    ['disconnect', 1, 1],
    ['authenticate', 1],
    ['eraseStorage', 1],
  ]));

test('nothing that a person did on any device is missing or counted twice', async () => {
  const frequentActions = ['authenticate', 'reconnect', 'eraseStorage', 'winOnlineMatch'];
  const action = fc.noShrink(fc.noBias(fc.constantFrom(...Object.keys(ACTIONS), ...frequentActions)));
  const steps = fc.array(fc.tuple(action, fc.nat(2), fc.nat(2)), { maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, checkScenario), {
    // Shrinking takes minutes. Remove this option to minimize a counterexample.
    endOnFailure: true,
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.SCENARIOS ?? 20),
  });
}, 600_000);
