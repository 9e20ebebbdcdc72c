/** Users' reports to the moderators. */
import type { ChatLine, MatchSummary, Report, ReportQuery, ReportRequest, User } from '@evr/protocol';
import type { Selectable } from 'kysely';
import { findLines, selectLines, type Authors } from '../chat/index.ts';
import { generateId } from '../../platform/ids.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { ReportsTable } from './tables.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { lockUser, createUserNotFoundError } from '../../platform/users/user-rows.ts';
import { getTournament } from '../tournaments/index.ts';
import { getCursorSeq, lookUpSubjects } from './list-helpers.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import * as MatchRepository from '../../match/repository/index.ts';

export async function submitReport(
  db: Database,
  reporter: User,
  { user, match, tournament, reason, note }: ReportRequest,
): Promise<void> {
  if (user === reporter.id) throw new ApiError('illegal', 'You cannot report yourself.');
  const summary = match ? await getMatchSummary(db, match) : null;
  if (summary) await assertParticipant(db, user, summary);
  if (tournament) await getTournament(db, tournament);
  const reportKey = { reporter_id: reporter.id, subject_id: user, reason, status: 'open' } as const;
  await runInTransaction(db, async (transaction) => {
    const subject = await lockUser(transaction, user);
    if (!subject || subject.kind === 'deleted') throw createUserNotFoundError();
    const room = match ?? tournament;
    const authors = getReportableAuthors(summary, reporter.id);
    const chat = room ? await findLines(transaction, { match: room, authors }) : [];
    const latest = {
      at: Date.now(),
      subject_lines: JSON.stringify(chat.filter(({ from }) => from.id === user)),
      ...(note && { note }),
    };
    // A duplicate report updates the open one. Its `seq` is unchanged, so pagination cursors stay valid.
    const { numUpdatedRows } = await transaction
      .updateTable('reports')
      .set(latest)
      .where((where) => where.and(reportKey))
      .where('match_id', match ? '=' : 'is', match ?? null)
      .where('tournament_id', tournament ? '=' : 'is', tournament ?? null)
      .executeTakeFirst();
    if (numUpdatedRows > 0n) return;
    await transaction
      .insertInto('reports')
      .values({
        ...reportKey,
        ...latest,
        id: generateId(),
        match_id: match,
        tournament_id: tournament,
        subject_name: subject.name,
      })
      .execute();
  });
}

/** Newest first. Excludes reports about `moderator`, which would reveal the reporter. */
export async function listReports(
  db: Database,
  moderator: User,
  { status, limit, before }: ReportQuery,
): Promise<Report[]> {
  const rows = await db
    .selectFrom('reports')
    .selectAll()
    .where('status', '=', status)
    .where('subject_id', '!=', moderator.id)
    .where('seq', '<', await getCursorSeq(db, 'reports', before))
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
  const getSubject = await lookUpSubjects(
    db,
    rows.map((row) => row.subject_id),
  );
  const getReporter = await lookUpUsers(
    db,
    rows.map((row) => row.reporter_id),
  );
  const summaries = await MatchRepository.getSummaries(
    db,
    rows.flatMap((row) => row.match_id ?? []),
  );
  const reports: Report[] = [];
  for (const row of rows) {
    const match = summaries.find(({ id }) => id === row.match_id) ?? null;
    reports.push({
      id: row.id,
      reporter: getReporter(row.reporter_id),
      subject: getSubject(row.subject_id),
      subjectName: row.subject_name,
      reason: row.reason,
      note: row.note,
      match,
      tournament: row.tournament_id,
      chat: await readReportedChat(db, row, match),
      at: new Date(row.at).toISOString(),
    });
  }
  return reports;
}

/** Returns the chat as it was at the time of the report, with the subject's lines that have since been erased. */
async function readReportedChat(
  db: Database,
  row: Selectable<ReportsTable>,
  match: MatchSummary | null,
): Promise<ChatLine[]> {
  const room = row.match_id ?? row.tournament_id;
  const authors = getReportableAuthors(match, row.reporter_id);
  const stored = room ? await findLines(db, { match: room, authors, until: row.at }) : [];
  const erased = (JSON.parse(row.subject_lines ?? '[]') as ChatLine[]).filter(
    (line) => !stored.some((each) => each.id === line.id),
  );
  return [...stored, ...erased].sort((a, b) => a.at.localeCompare(b.at));
}

async function getMatchSummary(db: Database, id: string): Promise<MatchSummary> {
  const [summary] = await MatchRepository.getSummaries(db, [id]);
  if (!summary) throw new ApiError('notFound', 'There is no such match.');
  return summary;
}

const hasSeat = ({ seats }: MatchSummary, userId: string): boolean =>
  Object.values(seats).some((seat) => seat?.id === userId);

/** In a private match, only a player's report discloses the players' lines to the moderators. */
const getReportableAuthors = (match: MatchSummary | null, reporterId: string): Authors =>
  match?.settings.visibility === 'private' && !hasSeat(match, reporterId) ? 'spectators' : 'all';

async function assertParticipant(db: Database, userId: string, match: MatchSummary): Promise<void> {
  if (hasSeat(match, userId)) return;
  const line = await selectLines(db, [match.id]).where('user_id', '=', userId).limit(1).executeTakeFirst();
  if (!line) throw new ApiError('illegal', 'That user neither played nor spoke in that match.');
}
