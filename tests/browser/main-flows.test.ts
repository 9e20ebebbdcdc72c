/** The site's main user flows, in the default configuration and in the most restrictive one. */
import { describeInBrowser, PHONE } from '../testing/browser.ts';
import {
  getButton,
  getLink,
  getMatchId,
  useBrowserFixture,
  waitForTable,
} from '../testing/browser-fixture.ts';
import { playOn, waitUntil } from '../testing/site.ts';
import { playByClicksUntil, playToEnd } from '../testing/table-driver.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

const HOST_NAME = '<b>Åsa</b> 🚀';

const playUntilCardsInPlay = (...pages) =>
  playByClicksUntil(pages, (page) => page.locator('[data-hint=my-cards] .table-card').first().isVisible());

function useFlows(inviteCode, basePath) {
  const fixture = useBrowserFixture({ INVITE_CODE: inviteCode }, { basePath });

  /** Opens `path` as a first-time visitor, who enters the invitation code if the site requires one. */
  async function enterSite(path, options = {}) {
    const page = await fixture.openPage(path, options);
    if (inviteCode) {
      await page.getByLabel('Invitation code').fill(inviteCode);
      await page.keyboard.press('Enter');
    }
    return page;
  }

  /** Returns API clients for both seats of the match that `pages` are playing. */
  async function getSeats(pages) {
    const seats = { id: getMatchId(pages[0]) };
    for (const page of pages) {
      const client = await fixture.getClient(page);
      seats[(await client.get(`/matches/${seats.id}`)).you] = client;
    }
    return seats;
  }

  async function shareLink(host) {
    await getButton(host, 'Custom match').click();
    await host.getByLabel('3, short').check();
    await getButton(host, 'Create the match').click();
    const url = await host.getByLabel('Send this link').inputValue();
    const path = `/m/${getMatchId(host)}`;
    expect(url).toBe(fixture.site.url + path);

    const [friend, spectator] = [await enterSite(path, PHONE), await enterSite(path)];
    await getButton(spectator, 'Just watch').click();
    await getButton(friend, 'Join the match').waitFor();
    expect((await (await fixture.getClient(host)).get(`/matches/${getMatchId(host)}`)).status).toBe('open');
    await getButton(friend, 'Join the match').click();
    await Promise.all([host, friend, spectator].map((page) => waitForTable(page)));
    await host.getByRole('img', { name: '1 spectator' }).waitFor();
    return [friend, spectator];
  }

  /** Plays by clicks until both sides have a card in play, and then through the API. */
  async function playMatch(host, friend, spectator) {
    const seats = await getSeats([host, friend]);
    await playUntilCardsInPlay(host, friend);
    const { result, version, settings } = await playOn(seats);
    expect([settings.targetVp, result.reason]).toEqual([3, expect.stringMatching(/points|events/)]);
    for (const page of [host, friend, spectator]) {
      await waitForTable(page, version);
      await playToEnd(page);
    }
    await host.getByText('Shuffles verified').waitFor();
  }

  async function playRematch(host, friend, spectator) {
    const [client, path] = [await fixture.getClient(host), `/matches/${getMatchId(host)}`];
    expect(await getButton(spectator, 'Rematch').count()).toBe(0);
    await getButton(host, 'Rematch').click();
    await getButton(host, 'Withdraw').waitFor();
    await getButton(friend, 'Decline').click();
    await host.getByText('declined the rematch').waitFor();
    await getButton(host, 'Rematch').dblclick();
    await getButton(friend, 'Accept the rematch').click();
    const next = await waitUntil(async () => (await client.get(path)).rematch.next);
    await Promise.all(
      [host, friend, spectator].map((page) => page.waitForURL(`${fixture.site.url}/m/${next}`)),
    );
    await waitForTable(spectator, 0);
    await client.post(`/matches/${next}/abort`);
  }

  async function joinFromLobby(host, friend, spectator) {
    await Promise.all([host, friend].map((page) => page.goto(`${fixture.site.url}/`)));
    await getButton(host, /^(Choose a|Change) name$/).click();
    await host.getByRole('textbox').fill(HOST_NAME);
    await getButton(host, 'Save').click();
    await host.getByRole('dialog').waitFor({ state: 'detached' });
    await getButton(host, 'Casual').click();
    const row = friend.getByRole('listitem').filter({ hasText: HOST_NAME });
    await row.getByRole('button', { name: 'Join' }).click();
    await Promise.all([waitForTable(host), waitForTable(friend)]);

    await spectator.goto(`${fixture.site.url}/`);
    await getLink(spectator, 'Watch').click();
    await waitForTable(spectator);
    // On an open site, watching creates no user.
    expect(await spectator.evaluate(() => 'evr.session' in localStorage)).toBe(Boolean(inviteCode));

    await friend.goBack();
    await friend.getByRole('region', { name: 'Your matches' }).getByRole('link', { name: 'Play' }).click();
    await waitForTable(friend);
    expect([getMatchId(friend), getMatchId(spectator)]).toEqual([getMatchId(host), getMatchId(host)]);
  }

  /** Ends the match by resignation in its first Clash, which keeps the coach's review short. */
  async function reviewMatch(host, friend, spectator) {
    const seats = await getSeats([host, friend]);
    await playUntilCardsInPlay(host, friend);
    await seats.empire.post(`/matches/${seats.id}/resign`);
    await Promise.all([host, spectator].map((page) => playToEnd(page)));
    await host.getByText('Shuffles verified').waitFor();

    await getLink(host, 'Replay').click();
    await host.waitForURL((url) => url.href.startsWith(`${fixture.site.url}/replay/${seats.id}`));
    await host.reload();
    await getButton(host, 'Next round').click();
    await waitForValue(() => host.getByRole('slider', { name: 'Place in the match' }).inputValue()).toBe('2');
    await getButton(host, 'Coach').click();
    await host.locator('.coach[data-status=done]').waitFor({ timeout: 100_000 });
    await host.getByRole('slider', { name: 'Chance to win' }).waitFor();
  }

  return { enterSite, shareLink, playMatch, playRematch, joinFromLobby, reviewMatch };
}

// One test for each site, because each browser profile costs about 2 s of CPU time.
describeInBrowser('an open site', () => {
  const { enterSite, shareLink, playMatch, playRematch, joinFromLobby } = useFlows('', '');

  test('share a link, watch, rematch, and join from the lobby', async () => {
    const host = await enterSite('/');
    const pages = [host, ...(await shareLink(host))];
    for (const runFlow of [playMatch, playRematch, joinFromLobby]) await runFlow(...pages);
  }, 300_000);
});

describeInBrowser('a members-only site under a sub-path', () => {
  const { enterSite, shareLink, reviewMatch, joinFromLobby } = useFlows('ess & kung', '/games/evr');

  test('share a link, watch, replay, ask the coach, and join from the lobby', async () => {
    const host = await enterSite('/');
    const pages = [host, ...(await shareLink(host))];
    for (const runFlow of [reviewMatch, joinFromLobby]) await runFlow(...pages);
  }, 300_000);
});
