import type { ReactNode } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { useAction } from '../../shell/session/useAction.ts';
import { removeBlock, useBlocks } from '../../shell/players/blocks.ts';
import './people.css';

export function BlockedList(): ReactNode {
  const t = useT();
  const blocked = useBlocks();
  const { run, error } = useAction();
  if (blocked.length === 0) return null;
  return (
    <section className="panel stack people">
      <h2>{t('moderation.blocked')}</h2>
      <p className="hint">{t('moderation.block.hint')}</p>
      <ul>
        {blocked.map((seat) => (
          <li key={seat.id}>
            <PlayerName seat={seat} />
            <button
              aria-label={t('moderation.unblock.label', { name: seat.name })}
              className="button"
              onClick={() => run(() => removeBlock(seat))}
            >
              {t('moderation.unblock')}
            </button>
          </li>
        ))}
      </ul>
      <ErrorMessage text={error} />
    </section>
  );
}
