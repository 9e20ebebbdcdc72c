import type { ReactElement } from 'react';
import { Page } from '../../shell/layout/Page.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Gallery } from '../../features/learn/index.ts';

export default function GalleryPage(): ReactElement {
  return (
    <Page title={useT()('gallery.title')}>
      <Gallery />
    </Page>
  );
}
