import { getTranslator } from '@evr/i18n/node';
import { renameRequestSchema } from '@evr/protocol';
import { parseInput } from '../../../server/src/platform/limits/parse-input.ts';
import { ApiError, formatError, toApiError } from './errors.ts';

const t = getTranslator('en');

function getNameError(name) {
  try {
    parseInput(renameRequestSchema, { name });
  } catch (apiError) {
    return toApiError(apiError.responseBody);
  }
}

test.each([
  ['x'.repeat(200), /^That name is too long. Use at most \d\d characters.$/],
  ['\u200b', /^That name is blank/],
  ['a\tb', /^That name holds a tab/],
])("the server's error for the name %j is shown with its cause", (name, text) => {
  expect(formatError(t, getNameError(name))).toMatch(text);
});

test.each([
  [1, '1 second'],
  [45, '45 seconds'],
  [253, '5 minutes'],
  [7300, '3 hours'],
])('a wait of %d s is given as %s', (seconds, wait) => {
  expect(formatError(t, new ApiError('tooFast', '', seconds))).toContain(`Try again in ${wait}.`);
});
