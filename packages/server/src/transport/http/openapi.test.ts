import { pickRandom, createSeededRandom } from '@evr/game';
import Ajv from 'ajv/dist/2020';
import { OpenAPIClientAxios } from 'openapi-client-axios';
import { listRoutes } from '../catalog.ts';
import { createTestGuest, createGuestMatch, playOn } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

let document;
beforeAll(async () => (document = await node.nobody.get('/openapi.json')));

const listOperations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );

test('the document lists exactly the routes that are served, and says which need a token', async () => {
  expect(listOperations()).toHaveLength(listRoutes(node.context, () => true).length);
  for (const { path, method, operation } of listOperations()) {
    const response = await node.nobody.request(
      method.toUpperCase(),
      path.replace('/api', '').replace(/\{\w+\}/g, 'unknown'),
    );
    const needsToken = operation.security.length === 1;
    expect([method, path, response.body.error?.message === 'There is no such route.']).toEqual([
      method,
      path,
      false,
    ]);
    expect([method, path, response.status === 401]).toEqual([method, path, needsToken]);
  }
});

test("real responses match the document's schemas", async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const validators = new Map();
  const validateResponse = (method, path, status, body) => {
    const key = `${method} ${path} ${status}`;
    const response =
      document.paths[`/api${path}`][method].responses[status] ?? document.components.responses.Refused;
    if (!validators.has(key))
      validators.set(
        key,
        ajv.compile({ ...response.content['application/json'].schema, components: document.components }),
      );
    const validate = validators.get(key);
    return validate(body) ? [] : validate.errors;
  };
  expect(validateResponse('get', '/matches/{id}', 200, { id: 'too little' })).not.toEqual([]);

  const table = await createGuestMatch(node.url, { visibility: 'public', clock: 'quick' });
  const callAndValidate = async (method, path, body = undefined) => {
    const response = await table.empire.request(method.toUpperCase(), path.replace('{id}', table.id), body);
    expect(validateResponse(method, path, response.status, response.body)).toEqual([]);
  };
  await (await createTestGuest(node.url)).post('/matches', { visibility: 'public' });
  await callAndValidate('post', '/guests');
  await callAndValidate('post', '/matches');
  await callAndValidate('post', '/matches/{id}/chat', { phrase: 'hello' });
  await callAndValidate('post', '/matches/{id}/moves', {});
  await playOn(
    table,
    (match) => void expect(validateResponse('post', '/matches/{id}/moves', 200, match)).toEqual([]),
  );
  for (const { path, method } of listOperations())
    if (method === 'get') await callAndValidate('get', path.replace('/api', ''));
});

test('each operation has an id of its own, and nothing that a client must send is read-only', () => {
  const ids = listOperations().map(({ operation }) => operation.operationId);
  expect(new Set(ids.filter((id) => /^[a-z]\w+$/.test(id))).size).toBe(ids.length);
  expect(JSON.stringify(document)).not.toContain('"readOnly"');
});

test('a body is required where an empty one would be rejected', () => {
  const isBodyRequired = (path) => document.paths[`/api${path}`].post.requestBody.required;
  expect(['/matches/{id}/moves', '/logins', '/guests'].map(isBodyRequired)).toEqual([true, true, false]);
});

test('a client that is generated from the document plays a whole match', async () => {
  const createClient = (headers = {}) =>
    new OpenAPIClientAxios({
      definition: { ...document, servers: [{ url: node.url }] },
      axiosConfigDefaults: { headers, proxy: false },
    }).init();
  const nobody = await createClient();
  const signIn = async () =>
    createClient({ authorization: `Bearer ${(await nobody.postGuests(null, {})).data.token}` });
  const seats = { empire: await signIn(), rebels: await signIn() };
  const { id } = (await seats.empire.postMatches(null, { side: 'empire', targetVp: 5 })).data;
  let match = (await seats.rebels.postMatchesByIdJoin({ id })).data;
  const random = createSeededRandom(1);
  while (match.status === 'running') {
    const [side] = match.view.waitingFor;
    const { legalMoves, version } =
      match.you === side ? match : (await seats[side].getMatchesById({ id })).data;
    match = (
      await seats[side].postMatchesByIdMoves({ id }, { move: pickRandom(random, legalMoves), version })
    ).data;
  }
  expect(match.result.reason).toMatch(/^(points|events)$/);
  expect((await nobody.getMatchesByIdReplay({ id })).data.result).toEqual(match.result);
});
