import type { User } from '@evr/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useUser } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PlayerPortrait } from '../../features/campaign/index.ts';
import { Badge } from '../../shell/players/Badge.tsx';
import { SeatMark } from '../../shell/players/SeatMark.tsx';
import './profile-head.css';

interface ProfileHeadProps {
  /** Null for a visitor with no session. */
  player: Pick<User, 'id' | 'name' | 'kind'> | null;
  /** The line under the name. */
  details?: ReactNode;
  /** The actions. */
  children?: ReactNode;
}

/** A profile's portrait and `h1`. */
export function ProfileHead({ player, details, children }: ProfileHeadProps): ReactElement {
  const t = useT();
  return (
    <div className="profile-head">
      {player?.kind === 'guest' ? (
        <Badge name={player.name} />
      ) : player ? (
        <PlayerPortrait userId={player.id} fallback={<Badge name={player.name} />} />
      ) : (
        <span className="player-badge">
          <Icon name="user" />
        </span>
      )}
      <div className="profile-head__who">
        <h1 className="page__title">{player?.name ?? t('local.you')}</h1>
        <div className="hint">{details}</div>
      </div>
      {children}
    </div>
  );
}

/** The head of the current user's history and insights. */
export function OwnProfileHead(): ReactElement {
  const user = useUser();
  return <ProfileHead player={user} details={<SeatMark seat={user} />} />;
}
