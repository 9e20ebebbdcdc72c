/** Posts a tournament's announcements to its webhook. */
import type { User } from '@evr/protocol';
import type { Attempt } from '../../platform/jobs/job.ts';
import { createWebhookPost, MAX_WEBHOOK_LENGTH } from '../../platform/outbound/webhook.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { Services } from '../feature.ts';
import { deliverPost, type DeliveryDependencies } from '../notifications/index.ts';
import { formatAnnouncement } from './announcement-text.ts';
import {
  getPendingAnnouncements,
  POST_ANNOUNCEMENT_JOB,
  storePendingAnnouncements,
  type Announcement,
} from './announcements.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { assertOrganiser, changeTournament, getTournament, lockTournament } from './repository.ts';
import { serializeTournament } from './serialize.ts';
import type { TournamentRow } from './tables.ts';

export type Dependencies = ChangeDependencies & DeliveryDependencies & Services<'config'>;

/** Removes the webhook if `webhook` is null. `siteUrl` is the base for links unless PUBLIC_URL is set. */
export async function setWebhook(
  services: Dependencies,
  id: string,
  user: User,
  webhook: { url: string; siteUrl: string } | null,
): Promise<void> {
  await assertOrganiser(services.storage.db, await getTournament(services.storage.db, id), user);
  const webhook_url = webhook && (await services.outbound.validateUrl(webhook.url));
  await changeTournament(services, id, () => ({ webhook_url, site_url: webhook?.siteUrl ?? null }));
}

/** Joins `heading` and as many of `lines` as fit in `maxLength`. */
function buildFirstMessage(
  heading: string,
  lines: readonly string[],
  maxLength: number,
): { text: string; count: number } {
  let text = heading;
  let count = 0;
  for (const line of lines) {
    if (count > 0 && text.length + 1 + line.length > maxLength) break;
    text += `\n${line}`;
    count++;
  }
  return { text, count };
}

/** Posts one message. Returns an announcement for the lines that did not fit, if there are any. */
async function postMessage(
  services: Dependencies,
  row: TournamentRow,
  announcement: Announcement,
  attempt: Attempt,
): Promise<Announcement[]> {
  const { storage, config } = services;
  const { id, name, organiser_id: ownerId, webhook_url: url, language } = row;
  if (url === null) return [];
  const link = `${config.publicOrigin ? config.publicOrigin + config.basePath : row.site_url}t/${id}`;
  const { heading, lines } = formatAnnouncement(
    await serializeTournament(storage.db, row),
    announcement,
    language,
  );
  const { skip = 0 } = announcement;
  const { text, count } = buildFirstMessage(heading, lines.slice(skip), MAX_WEBHOOK_LENGTH - link.length - 1);
  const destination = { ownerId, channel: 'tournamentWebhook', url, name } as const;
  const result = await deliverPost(services, destination, createWebhookPost(text, link), attempt);
  if (result === 'gone')
    await changeTournament(services, id, (_transaction, { webhook_url }) =>
      webhook_url === url ? { webhook_url: null } : null,
    );
  return result === 'delivered' && skip + count < lines.length
    ? [{ ...announcement, skip: skip + count }]
    : [];
}

/** Posts the first pending announcement, and enqueues the job again while the queue is not empty. */
export async function postNextAnnouncement(
  services: Dependencies,
  id: string,
  attempt: Attempt,
): Promise<void> {
  const { storage, jobs } = services;
  const row = await getTournament(storage.db, id);
  const [first] = getPendingAnnouncements(row);
  if (!first) return;
  const remainder = await postMessage(services, row, first, attempt);
  await runInTransaction(storage.db, async (transaction) => {
    const queue = [...remainder, ...getPendingAnnouncements(await lockTournament(transaction, id)).slice(1)];
    if (!(await attempt.completeInTransaction(transaction))) return;
    await storePendingAnnouncements(transaction, id, queue);
    if (queue.length > 0) await jobs.add(transaction, POST_ANNOUNCEMENT_JOB, id, { key: id });
  });
}
