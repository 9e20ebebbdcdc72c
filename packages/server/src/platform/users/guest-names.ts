import { randomInt } from 'node:crypto';

/** Star and constellation names, which need no translation. */
const STAR_NAMES = [
  'Altair',
  'Antares',
  'Aquila',
  'Atlas',
  'Capella',
  'Carina',
  'Castor',
  'Corvus',
  'Deneb',
  'Draco',
  'Electra',
  'Hydra',
  'Lyra',
  'Mira',
  'Mizar',
  'Orion',
  'Polaris',
  'Pollux',
  'Rigel',
  'Sirius',
  'Spica',
  'Vega',
  'Vela',
];

export const generateGuestName = (): string =>
  `${STAR_NAMES[randomInt(STAR_NAMES.length)]} ${randomInt(10, 100)}`;
