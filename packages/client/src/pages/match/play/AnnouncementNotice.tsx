import type { ReactNode } from 'react';
import { useSite } from '../../../api/index.ts';
import { usePreference } from '../../../base/browser/preferences.ts';
import { DismissibleNotice } from './DismissibleNotice.tsx';

/** The site's announcement. Dismissing it here also dismisses it under the header. */
export function AnnouncementNotice(): ReactNode {
  const { announcement } = useSite({ poll: true });
  const [closedAt, setClosedAt] = usePreference('closed.announcement', '');
  if (!announcement || announcement.at === closedAt) return null;
  return <DismissibleNotice text={announcement.text} onDismiss={() => setClosedAt(announcement.at)} />;
}
