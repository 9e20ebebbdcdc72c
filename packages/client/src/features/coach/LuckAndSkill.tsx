import { sumAttributions, type Finding } from '@evr/bots/coach';
import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getFavouredSide } from './format-finding.ts';

interface LuckAndSkillProps {
  findings: readonly Finding[];
  ownSide?: Side;
}

/** Diverging bars: each cause of win probability change extends towards the side that it favoured. */
export function LuckAndSkill({ findings, ownSide }: LuckAndSkillProps): ReactElement {
  const t = useT();
  const sums = sumAttributions(findings);
  const toPoints = (change: number): number => Math.round(100 * change);
  const [luck, empire, rebels] = [
    toPoints(sums.luck),
    toPoints(sums.choices.empire),
    toPoints(sums.choices.rebels),
  ];
  const total = toPoints(sums.total);
  // `guesses` absorbs the rounding errors, so that the displayed parts sum to `total`.
  const rows = Object.entries({ luck, empire, rebels, guesses: total - luck - empire - rebels, total });
  const maxPoints = Math.max(50, ...rows.map(([, change]) => Math.abs(change)));
  return (
    <section className="coach-section">
      <h3>{t('coach.swing')}</h3>
      <dl className="coach-swing">
        {rows.map(([cause, change]) => {
          const [side, points] = [getFavouredSide(change), Math.abs(change)];
          return (
            <div key={cause}>
              <dt>{t(`coach.swing.${cause === ownSide ? 'own' : cause}`)}</dt>
              <dd data-side={points > 0 ? side : undefined}>
                <span className="coach-swing__bar">
                  <i style={{ width: `${(50 * points) / maxPoints}%` }} />
                </span>
                <b>{t('coach.gain', { points })}</b>
                {points > 0 && <SideMark side={side} />}
                {points > 0 && <span className="visually-hidden">{t(`side.${side}`)}</span>}
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="hint">{t('coach.swing.text')}</p>
    </section>
  );
}
