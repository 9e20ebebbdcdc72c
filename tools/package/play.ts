import { pickRandom, assertDefined, createSeededRandom } from '@evr/game';
import type { Match, Session } from '@evr/protocol';

const MAX_REQUESTS = 2_000;

async function fetchOk(url: string | URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** Loads the page and its script, and plays a whole match against a bot. */
export async function visitAndPlay(url: string): Promise<Match> {
  const page = await (await fetchOk(url)).text();
  await fetchOk(
    new URL(assertDefined(/<script[^>]* src="([^"]+)"/.exec(page)?.[1], 'a script in the page'), url),
  );

  let token = '';
  async function callApi<T>(path: string, body?: object): Promise<T> {
    const headers = { authorization: `Bearer ${token}` };
    const options = { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body) };
    return (await fetchOk(`${url}/api/${path}`, options)).json() as Promise<T>;
  }
  ({ token } = await callApi<Session>('guests', {}));
  const random = createSeededRandom(1);
  let match = await callApi<Match>('matches', { opponent: 'bot:easy', targetVp: 5 });
  for (let count = 0; count < MAX_REQUESTS; count++) {
    const { id, status, version, legalMoves } = match;
    if (status === 'finished') return match;
    match = await (legalMoves.length > 0
      ? callApi<Match>(`matches/${id}/moves`, { move: pickRandom(random, legalMoves), version })
      : callApi<Match>(`matches/${id}?after=${version}`));
  }
  throw new Error('The match did not end.');
}
