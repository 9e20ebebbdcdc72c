import { VISIBILITIES, type Profile } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Form } from '../../shell/forms/Form.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { MoreOptions } from '../../base/design/MoreOptions.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import { ClockPicker } from '../lobby/index.ts';
import { LengthPicker } from '../match-length/index.ts';
import { BestOfPicker } from '../series/index.ts';
import { getLastTerms, saveTerms, getUnratedReason, type Terms } from './challenge-terms.ts';
import { sendChallenge } from './send-challenge.ts';

export function ChallengeDialog({
  opponent,
  onClose,
}: {
  opponent: Pick<Profile, 'id' | 'name' | 'online' | 'isBotAccount'>;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const user = useUser();
  const isBotAgainstPerson = user?.isBotAccount !== opponent.isBotAccount;
  const isAccount = user?.kind === 'account';
  const [terms, setTerms] = useState(() => getLastTerms(opponent.online));
  const updateTerms = (part: Partial<Terms>): void => setTerms({ ...terms, ...part });
  const { clock, visibility, bestOf } = terms;
  const unrated = isBotAgainstPerson ? 'botAccount' : getUnratedReason(clock, isAccount);

  async function submitChallenge(): Promise<void> {
    await sendChallenge(opponent.id, terms, isAccount && !isBotAgainstPerson);
    saveTerms(terms, opponent.online);
    onClose();
  }

  return (
    <Dialog title={t('pairing.challenge.title', { name: opponent.name })} onClose={onClose}>
      <Form submit={t('pairing.challenge.send')} onSubmit={submitChallenge}>
        {!opponent.online && (
          <p className="hint">{t('pairing.challenge.offline', { name: opponent.name })}</p>
        )}
        <ClockPicker value={clock} visibility={visibility} onChange={(clock) => updateTerms({ clock })} />
        <LengthPicker terms={terms} onChange={(targetVp) => updateTerms({ targetVp })} />
        <label className="check">
          <input
            type="checkbox"
            checked={terms.rated && !unrated}
            disabled={unrated !== null}
            onChange={(event) => updateTerms({ rated: event.target.checked })}
          />
          <span>
            {t('create.rated')} <span className="hint">{unrated && t(`create.${unrated}`)}</span>
          </span>
        </label>
        <MoreOptions initiallyOpen={bestOf > 1 || visibility !== 'public'}>
          <BestOfPicker value={bestOf} onChange={(bestOf) => updateTerms({ bestOf })} />
          <Segmented
            label={t('create.visibility')}
            options={VISIBILITIES.map((value) => ({ value, label: t(`create.visibility.${value}`) }))}
            value={visibility}
            onChange={(visibility) => updateTerms({ visibility })}
          />
        </MoreOptions>
      </Form>
    </Dialog>
  );
}
