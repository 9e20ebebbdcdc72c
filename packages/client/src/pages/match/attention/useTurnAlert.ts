import { useEffect } from 'react';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { useVisible } from '../../../base/browser/useVisible.ts';
import { useTitle } from '../../../shell/layout/useTitle.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { closeNotifications, showNotification } from '../../../features/notifications/index.ts';

function swapIcon(): () => void {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=icon]')];
  const before = links.map((link) => ({ link, href: link.href }));
  for (const link of links) link.href = toSiteUrl('favicon-turn.svg');
  return () => before.forEach(({ link, href }) => (link.href = href));
}

/**
 * Sets the document title. While the tab is hidden and `myTurn` is true, also changes the icon and shows a
 * notification.
 */
export function useTurnAlert(matchId: string, title: string, myTurn: boolean): void {
  const t = useT();
  const visible = useVisible();
  const isAlerting = !visible && myTurn;
  useTitle(isAlerting ? t('attention.title') : title);

  useEffect(() => {
    if (visible) closeNotifications(matchId).catch(() => undefined);
  }, [visible, matchId]);

  useEffect(() => {
    if (!isAlerting) return;
    const restoreIcon = swapIcon();
    const shown = showNotification(t('attention.title'), title, matchId).catch(() => undefined);
    return () => {
      restoreIcon();
      void shown.then((closeNotification) => closeNotification?.());
    };
  }, [isAlerting, matchId, title, t]);
}
