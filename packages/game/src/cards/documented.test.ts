import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECTS, EVENT_CARDS } from '../index.ts';

const rows = readFileSync(join(__dirname, '../../../../docs/players/rules.md'), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')));

test("docs/players/rules.md gives every event's numbers", () => {
  const documented = rows.map(([, id, , ...numbers]) => [id, ...numbers.slice(0, 3).map(Number)]);
  for (const { id, objective, capacity, vp } of EVENT_CARDS) {
    expect(documented).toContainEqual([id, objective, capacity, vp]);
  }
});

test('docs/players/rules.md lists every prompt with its zone', () => {
  const documented = rows.map((cells) => cells.slice(1, 4));
  for (const [source, { prompts = {} }] of EFFECTS) {
    for (const [name, { zone }] of Object.entries(prompts))
      expect(documented).toContainEqual([source, name, zone]);
  }
});
