import { findNamespaces } from './messages.ts';

const NAMESPACES = {
  app: { 'app.close': '', 'nav.home': '' },
  cards: { 'power.yoda.name': '' },
  lobby: { 'create.clock.none': '', 'app.closed': '' },
};

test.each([
  ['a literal key', 't("app.close")', ['app']],
  ['a template', 't(`power.${getId(card)}.name`)', ['cards']],
  ['a prefix that is extended elsewhere', "renderChoice('create.clock')", ['lobby']],
  ['a concatenation', 't("nav." + page)', ['app']],
  ['a property access or an unknown key', 'app.close(); t("app.clos")', []],
])('findNamespaces resolves %s', (_name, code, expected) => {
  expect(findNamespaces(code, NAMESPACES)).toEqual(expected);
});
