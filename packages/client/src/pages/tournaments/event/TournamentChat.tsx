import { useState, type ReactElement } from 'react';
import { keepPreviousData } from '@tanstack/react-query';
import { callApi, useApiQuery, useUser } from '../../../api/index.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { useStore } from '../../../base/browser/store.ts';
import { useT } from '../../../base/i18n/useT.ts';
import {
  ChatForm,
  ChatLines,
  getDraft,
  isDelivered,
  Outbox,
  useEarlierLines,
} from '../../../features/chat/index.ts';
import { BlockOrReport } from '../../../features/moderation/index.ts';
import { useKnownBlocks } from '../../../shell/players/blocks.ts';
import type { TournamentProps } from './command.ts';
import { createSeatLookup, isOrganiser } from '../../../features/tournaments/index.ts';

type ChatProps = Pick<TournamentProps, 'tournament'> & { lastLine: string | null };

/** Readable by anyone; writable by the entrants and the organiser. */
export function TournamentChat({ tournament, lastLine }: ChatProps): ReactElement {
  const t = useT();
  const userId = useUser()?.id;
  const { id, organiser, standings } = tournament;

  const params = { id };
  const { data } = useApiQuery(
    'GET /tournaments/:id/chat',
    { params },
    { revision: lastLine, placeholderData: keepPreviousData },
  );
  const [outbox] = useState(
    () => new Outbox((body) => callApi('POST /tournaments/:id/chat', { params, body })),
  );
  const [reporting, setReporting] = useState(false);
  const blocked = useKnownBlocks();

  const { lines: paged, loadEarlier } = useEarlierLines(
    'GET /tournaments/:id/chat',
    id,
    data?.lines,
    blocked.length,
  );
  // The standings number namesakes.
  const getSeat = createSeatLookup(tournament);
  const all = paged.map((line) => ({
    ...line,
    match: id,
    from: { ...line.from, name: getSeat(line.from.id ?? '')?.name ?? line.from.name },
  }));
  const lines = all.filter(({ from }) => !blocked.some((user) => user.id === from.id));
  const outgoing = useStore(outbox.lines).filter((line) => !isDelivered(line, all));
  const canWrite =
    isOrganiser(tournament, userId) ||
    standings.some(({ user, status }) => user.id === userId && status !== 'removed');

  return (
    <section className="panel chat tournament-chat">
      <div className="tournament-heading">
        <h2>{t('chat.title')}</h2>
        <button
          className="button button--quiet button--icon"
          aria-label={t('menu.people')}
          title={t('menu.people')}
          onClick={() => setReporting(true)}
        >
          <Icon name="flag" />
        </button>
      </div>
      <ChatLines
        chat={{ lines, loadEarlier, outgoing, outbox }}
        getRole={(from) => isOrganiser(tournament, from.id) && t('tournament.chat.organiser')}
      />
      {canWrite ? (
        <ChatForm outbox={outbox} draft={getDraft(params.id)} />
      ) : (
        <p className="hint">{t('tournament.chat.closed')}</p>
      )}
      {reporting && (
        <BlockOrReport
          seats={[...all.map(({ from }) => from), organiser, ...standings.map(({ user }) => user)]}
          scope={{ tournament: id }}
          onClose={() => setReporting(false)}
        />
      )}
    </section>
  );
}
