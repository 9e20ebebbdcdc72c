import { resolveSubpath } from '../../platform/subpath.ts';
import type { Feature } from '../feature.ts';
import { PreviewImageRenderer } from './preview-image-renderer.ts';

export type { PreviewImageRenderer };
export { PICTURE_SIZE, renderSvg, type Picture } from './picture.ts';
export { buildSitePreview, GAME_NAME, PREVIEW_BUILDERS, type Preview } from './previews.ts';

/** Link previews. They are not API routes: the page transport serves them. */
export function createSharingFeature(): Feature & { previewRenderer: PreviewImageRenderer } {
  const previewRenderer = new PreviewImageRenderer(resolveSubpath('#picture-worker'));
  return { name: 'sharing', previewRenderer, close: () => previewRenderer.close() };
}
