/** Writes the character values that the card pages show. Run it after retraining the master. */
import { writeFileSync } from 'node:fs';
import { computeCharacterValues } from '@evr/bots/master';
import { getBundledModel } from '@evr/bots/master-model';

const FILE = 'packages/client/src/features/learn/character-values.json';

const inPoints = Object.entries(computeCharacterValues(getBundledModel())).map(([id, value]) => [
  id,
  Math.round(1000 * value) / 10,
]);
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(inPoints), null, 2)}\n`);
console.log(`Wrote ${FILE}.`);
