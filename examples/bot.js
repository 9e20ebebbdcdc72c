// A bot that needs nothing but fetch. docs/programmers/bots.md shows how to get a token.
//
//   BOT_TOKEN=... node examples/bot.js http://localhost:8000   stays online, and accepts every challenge
//   node examples/bot.js http://localhost:8000                 plays the easy computer once, as a guest
//   node examples/bot.js http://localhost:8000/m/k3XbT9qLw2Zr  takes the free seat behind a match's link

/** @typedef {import('@evr/protocol').Match} Match */

const [site = '', matchId] = (process.argv[2] ?? 'http://localhost:8000').replace(/\/$/, '').split('/m/');
let token = process.env.BOT_TOKEN;

/**
 * Calls the API, and retries while the server is away or busy. The idempotency key, or a move's key, makes that safe.
 * @template T
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<T>}
 */
async function callApi(path, body) {
  const headers = { authorization: `Bearer ${token}`, 'idempotency-key': crypto.randomUUID() };
  const options = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  for (let attempt = 0; attempt < 300; attempt++) {
    const response = await fetch(`${site}/api/${path}`, options).catch(() => null);
    if (response?.ok) return response.json();
    if (response && response.status !== 429 && response.status < 500)
      throw new Error(`${path}: ${(await response.json()).error.message}`);
    const seconds = Number(response?.headers.get('retry-after') ?? 1);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
  throw new Error(`${site} does not answer.`);
}

/**
 * Plays while an average card still fits under the objective, and decides all else by chance.
 * @param {Match} match
 */
function chooseMove({ view, you, legalMoves }) {
  const play = legalMoves.find(({ type }) => type === 'play');
  const pass = legalMoves.find(({ type }) => type === 'pass');
  const headroom = view?.event && you ? view.event.objective - view.sides[you].total : 0;
  return (headroom >= 4 && play) || pass || legalMoves[Math.floor(Math.random() * legalMoves.length)];
}

/**
 * Makes moves until it is the opponent's turn.
 * @param {string} id
 */
async function playTurn(id) {
  /** @type {Match} */
  let match = await callApi(`matches/${id}`);
  while (match.legalMoves.length > 0) {
    const { version } = match;
    match = await callApi(`matches/${id}/moves`, {
      move: chooseMove(match),
      version,
      key: `move-${version}`,
    });
  }
}

/** The opponent may have withdrawn or resigned meanwhile, which must not stop the bot. */
const logError = (/** @type {Error} */ error) => console.error(error.message);

/** @type {Match | undefined} */
let onlyMatch;
if (!token || matchId) {
  token ??= /** @type {{ token: string }} */ (await callApi('guests', { name: 'Example bot' })).token;
  const path = matchId ? `matches/${matchId}/join` : 'matches';
  onlyMatch = /** @type {Match} */ (await callApi(path, matchId ? {} : { opponent: 'bot:easy' }));
  console.log(`Playing ${onlyMatch.you} at ${site}/m/${onlyMatch.id}`);
} else console.log(`Waiting for challenges at ${site}/bots`);

/** @type {{ user: { id: string } }} */
const { user } = await callApi('me');
for (let cursor = ''; onlyMatch?.status !== 'finished';) {
  /** @type {import('@evr/protocol').OperationResponse<'GET /me/inbox'>} */
  const inbox = await callApi(`me/inbox?after=${cursor}`);
  cursor = inbox.cursor;
  for (const { id, to, status } of inbox.challenges)
    if (to.id === user.id && status === 'waiting')
      await callApi(`challenges/${id}/accept`, {}).catch(logError);
  for (const { id, yourTurn } of inbox.matches) if (yourTurn) await playTurn(id).catch(logError);
  const finishedIds = inbox.matches.filter(({ status }) => status === 'finished').map(({ id }) => id);
  if (finishedIds.length > 0) await callApi('me/inbox/read', { matches: finishedIds });
  onlyMatch &&= await callApi(`matches/${onlyMatch.id}`);
}

console.log(`Winner: ${onlyMatch.result?.winner ?? 'nobody'} (${onlyMatch.result?.reason})`);
