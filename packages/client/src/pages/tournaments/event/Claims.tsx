/** The link with which a typed-in player takes over their entry. Its secret follows `#`, so no log records it. */
import { MAX_NAME_LENGTH, type Tournament } from '@evr/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { callApi, overrideErrorTexts, setGuestName, useUser } from '../../../api/index.ts';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { QrCode } from '../../../base/design/QrCode.tsx';
import { ShareLink } from '../../../base/design/ShareLink.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, getTournamentPath } from '../../../features/tournaments/index.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import type { TournamentProps } from './command.ts';
import { PlayerSelect } from './PlayerSelect.tsx';

export const listUnclaimedIds = ({ standings }: Tournament): string[] =>
  standings.flatMap(({ user, unclaimed }) => (unclaimed ? user.id : []));

export function ClaimLinkForm({ tournament }: TournamentProps): ReactElement {
  const t = useT();
  const { id } = tournament;
  const [link, setLink] = useState<{ url: string; userId: string }>();

  async function createLink(getField: (name: string) => string): Promise<void> {
    const userId = getField('user');
    const { code } = await callApi('POST /tournaments/:id/claim-codes', {
      params: { id },
      body: { user: userId },
    });
    setLink({ userId, url: `${toSiteUrl(getTournamentPath(id))}#claim=${userId}.${code}` });
  }

  if (!link) {
    return (
      <Form submit={t('tournament.claim.create')} onSubmit={createLink}>
        <PlayerSelect
          tournament={tournament}
          name="user"
          label={t('tournament.column.player')}
          userIds={listUnclaimedIds(tournament)}
        />
        <p className="hint">{t('tournament.claim.hint')}</p>
      </Form>
    );
  }
  const label = t('tournament.claim.link', { name: createNameLookup(t, tournament)(link.userId) });
  if (!listUnclaimedIds(tournament).includes(link.userId))
    return <p role="status">{t('tournament.claim.done')}</p>;
  return (
    <div className="tournament-invitation">
      <QrCode text={link.url} label={label} />
      <ShareLink url={link.url} label={label} message={tournament.name} />
    </div>
  );
}

/** Shown when the page is opened by a claim link. */
export function ClaimDialog({ tournament }: TournamentProps): ReactNode {
  const t = useT();
  const user = useUser();
  const [claim, setClaim] = useState(() => /^#claim=(\w+)\.([\w-]+)$/.exec(location.hash));
  if (!claim) return null;
  const [, userId, code = ''] = claim;
  const name = tournament.standings.find((row) => row.unclaimed && row.user.id === userId)?.user.name;

  async function claimEntry(getField: (name: string) => string): Promise<void> {
    const guestName = getField('name').trim();
    if (guestName && guestName !== user?.name) await setGuestName(guestName);
    await callApi(
      'POST /tournaments/:id/claims',
      { params: { id: tournament.id }, body: { code } },
      { guest: true },
    ).catch(overrideErrorTexts({ notFound: t('tournament.claim.used') }));
    setClaim(null);
  }

  // After a reload, the player who has claimed the entry needs no message.
  if (name === undefined && tournament.standings.some((row) => row.user.id === user?.id)) return null;
  return (
    <Dialog title={t('tournament.claim.title')} onClose={() => setClaim(null)}>
      {name === undefined ? (
        <p>{t('tournament.claim.used')}</p>
      ) : (
        <Form submit={t('tournament.claim.accept', { name })} onSubmit={claimEntry}>
          <p>{t('tournament.claim.text', { name })}</p>
          {user?.kind !== 'account' && (
            <label className="field">
              {t('name.title')}
              <input name="name" required dir="auto" maxLength={MAX_NAME_LENGTH} defaultValue={name} />
            </label>
          )}
        </Form>
      )}
    </Dialog>
  );
}
