import type { View } from '@evr/game';
import type { ReactElement } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { RoundList } from './RoundList.tsx';
import { CardList } from './CardList.tsx';
import type { Face } from '../text/face.ts';

const toEventFaces = (ids: readonly string[]): Face[] => ids.map((id) => ({ kind: 'event', id }));

export function EventsDialog({ view, onClose }: { view: View; onClose: () => void }): ReactElement {
  const t = useT();
  return (
    <Dialog title={t('table.events.title')} onClose={onClose}>
      <CardList title={t('table.events.current')} faces={toEventFaces(view.event ? [view.event.id] : [])} />
      {view.phase !== 'over' && (
        <CardList title={t('table.events.coming')} faces={toEventFaces(view.knownEvents)} />
      )}
      {view.rounds.length > 0 && <RoundList rounds={view.rounds} />}
    </Dialog>
  );
}
