import { STYLES } from '@evr/bots/campaign';
import { SIDES } from '@evr/game';
import type { OperationResponse } from '@evr/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useApiQuery } from '../../api/index.ts';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PortraitPicker, StarMark, STARS, useCampaign } from '../../features/campaign/index.ts';
import { useProgress } from '../../features/progress/index.ts';
import { computeRating, firstAttempts } from '../../features/puzzles/index.ts';
import './showcase.css';

const MAX_STARS = SIDES.length * STYLES.length * STARS.length;

type Achievements = Pick<
  OperationResponse<'GET /players/:id/showcase'>,
  'stars' | 'puzzleRating' | 'characters'
>;

function ShowcasePanel(props: Achievements & { children?: ReactNode }): ReactElement {
  const { stars, puzzleRating, characters, children } = props;
  const t = useT();
  return (
    <section className="panel showcase" aria-label={t('showcase.title')}>
      <p>
        <span className="hint">{t('showcase.stars')}</span>{' '}
        <strong>
          <StarMark earned /> {stars}/{MAX_STARS}
        </strong>
      </p>
      {puzzleRating !== null && (
        <p>
          <span className="hint">{t('showcase.puzzleRating')}</span> <strong>{puzzleRating}</strong>
        </p>
      )}
      {characters.length > 0 && (
        <div>
          <p className="hint">{t('showcase.characters')}</p>
          <div className="showcase__cards">
            {characters.map((id) => (
              <ResourceCard key={id} id={id} />
            ))}
          </div>
        </div>
      )}
      {children}
    </section>
  );
}

/** An account's campaign stars, puzzle rating and favourite characters. Hidden from visitors while it is empty. */
export function Showcase({ userId, own }: { userId: string; own: boolean }): ReactNode {
  const { data } = useApiQuery('GET /players/:id/showcase', { params: { id: userId } });
  if (!data) return null;
  if (!own && data.stars === 0 && data.puzzleRating === null && data.characters.length === 0) return null;
  return <ShowcasePanel {...data}>{own && <PortraitPicker />}</ShowcasePanel>;
}

/** A guest's showcase, computed from the progress on this device. */
export function DeviceShowcase(): ReactElement {
  const campaign = useCampaign();
  const attempts = useProgress(firstAttempts);
  return (
    <ShowcasePanel
      stars={SIDES.reduce((sum, side) => sum + (campaign?.countStars(side) ?? 0), 0)}
      puzzleRating={attempts?.length ? computeRating(attempts).value : null}
      characters={[]}
    />
  );
}
