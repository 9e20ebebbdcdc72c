import { SIDES, type Side } from '@evr/game';
import type { LobbyRow, Seat } from '@evr/protocol';
import { useId, type ReactElement, type ReactNode } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useTapGuard } from '../../base/browser/tap-guard.ts';
import { useT } from '../../base/i18n/useT.ts';
import { NameLink } from '../../shell/players/NameLink.tsx';
import { SeatMark } from '../../shell/players/SeatMark.tsx';
import { formatSettings } from './format-settings.ts';
import './lobby.css';

export interface LobbyItem extends Pick<LobbyRow, 'id' | 'settings'> {
  /** A seeker has no side yet. */
  players: { seat: Seat; side?: Side }[];
  /** `describedBy` is the id of the element that describes the row. */
  renderControl: (describedBy: string) => ReactNode;
}

export const listPlayers = ({ seats }: LobbyRow): LobbyItem['players'] =>
  SIDES.flatMap((side) => (seats[side] ? { seat: seats[side], side } : []));

/** When `index` changes, the row briefly ignores pointer events. */
function Row({ item, index }: { item: LobbyItem; index: number }): ReactElement {
  const t = useT();
  const id = useId();
  const row = useTapGuard<HTMLLIElement>(index);
  return (
    <li ref={row} className="lobby-row" data-match={item.id}>
      <div id={id} className="lobby-row__about">
        <div className="lobby-row__seats">
          {item.players.map(({ seat, side }) => (
            <span key={side ?? seat.id} className="lobby-row__seat">
              {side && <SideMark side={side} />}
              {side && <span className="visually-hidden">{t(`side.${side}`)}</span>}
              <NameLink seat={seat} />
              <SeatMark seat={seat} />
            </span>
          ))}
        </div>
        <p className="hint">{formatSettings(t, item.settings).join(' · ')}</p>
      </div>
      {item.renderControl(id)}
    </li>
  );
}

interface LobbyListProps {
  title: string;
  items: readonly LobbyItem[];
  /** Undefined if there are no older rows. */
  onShowMore?: () => void;
  children?: ReactNode;
}

export function LobbyList({ title, items, onShowMore, children }: LobbyListProps): ReactElement {
  const t = useT();
  return (
    <section className="panel lobby-list" aria-label={title}>
      <h2>
        {title} <span className="tag">{`${items.length}${onShowMore ? '+' : ''}`}</span>
      </h2>
      <ul>
        {items.map((item, index) => (
          <Row key={item.id} item={item} index={index} />
        ))}
        {onShowMore && (
          <li className="lobby-list__more">
            <button className="button button--quiet" onClick={onShowMore}>
              {t('app.more')}
            </button>
          </li>
        )}
      </ul>
      {children}
    </section>
  );
}
