import type { Side } from '@evr/game';
import type { Tally } from '@evr/protocol';
import type { ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';

export function SideRecord({ side, tally }: { side: Side; tally: Tally }): ReactElement {
  const t = useT();
  const played = tally.wins + tally.losses + tally.draws;
  const share = played === 0 ? 0 : tally.wins / played;
  return (
    <div className="profile-side" data-side={side}>
      <SideMark side={side} />
      <h3>{t(`side.${side}`)}</h3>
      {played > 0 && <strong>{t('profile.share', { share })}</strong>}
      <span className="profile-side__bar">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <p className="hint">{t('profile.tally', tally)}</p>
    </div>
  );
}
