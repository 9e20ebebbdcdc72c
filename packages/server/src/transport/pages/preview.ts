/** Link previews: a page's Open Graph tags, and the image that they reference. */
import { createHash } from 'node:crypto';
import { getTranslator, resolveLanguage } from '@evr/i18n/node';
import type { SiteInfo } from '@evr/protocol';
import escapeHtml from 'escape-html';
import type Koa from 'koa';
import {
  buildSitePreview,
  GAME_NAME,
  PICTURE_SIZE,
  PREVIEW_BUILDERS,
  renderSvg,
  type Picture,
  type Preview,
  type PreviewImageRenderer,
} from '../../features/sharing/index.ts';
import type { MatchServices } from '../../match/match-services.ts';

export type PreviewDependencies = Pick<
  MatchServices,
  'config' | 'storage' | 'matches' | 'addressResolver' | 'limits' | 'admissionController' | 'reporter'
> & {
  previewRenderer: PreviewImageRenderer;
};

const PREVIEWED_PAGE = /^\/(m|replay|s|t|season)\/([A-Za-z0-9]{1,32})\/?$/;
export const PICTURE_PATH = /^\/previews(\/\w+\/\w+)\.png$/;

/** Returns the preview for `pagePath`, or the site's default preview. */
export async function getPreview(
  site: PreviewDependencies,
  ctx: Koa.Context,
  pagePath: string,
): Promise<Preview> {
  const language = ctx.query.lang?.toString();
  const defaultPreview = buildSitePreview(resolveLanguage(language));
  const [, kind = '', id = ''] = PREVIEWED_PAGE.exec(pagePath) ?? [];
  const previewer = PREVIEW_BUILDERS[kind];
  // A chat app fetches a preview without a token, so a members-only site shows no names.
  if (!previewer || site.config.inviteCode !== undefined) return defaultPreview;
  const address = site.addressResolver.getAddress(ctx.req);
  // On any error the default preview is used. The client displays a missing match or a storage failure itself.
  return site.limits
    .consumePoints('requests', address)
    .then(() => site.admissionController.runQueued(address, () => previewer(site, id, language)))
    .catch(() => defaultPreview);
}

/** A cache-busting hash that changes with a name or a corrected result. */
const hashPicture = (picture: Picture): string =>
  createHash('sha256').update(JSON.stringify(picture)).digest('hex').slice(0, 12);

export function renderPreviewTags(
  preview: Preview,
  pagePath: string,
  baseUrl: string,
  site: SiteInfo,
): string {
  const { language, title, description, picture } = preview;
  const image = picture
    ? `previews${pagePath.replace(/\/$/, '')}.png?lang=${language}&v=${hashPicture(picture)}`
    : 'preview.png';
  const properties = {
    'og:type': 'website',
    // Crawlers fetch this canonical URL again, so it keeps the language.
    'og:url': `${baseUrl}${pagePath.slice(1)}?lang=${language}`,
    'og:locale': getTranslator(language)('preview.locale'),
    'og:site_name': site.name ?? GAME_NAME,
    'og:title': [title, site.name ?? []].flat().join(' · '),
    'og:description': description,
    'og:image': baseUrl + image,
    'og:image:alt': title,
    'og:image:width': String(PICTURE_SIZE.width),
    'og:image:height': String(PICTURE_SIZE.height),
  };
  const tags = Object.entries(properties).map(
    ([name, text]) => `<meta property="${name}" content="${escapeHtml(text)}" />`,
  );
  // The client reads this tag, so that it has the site's settings before its first API request.
  const about = `<meta name="site" content="${escapeHtml(JSON.stringify(site))}" />`;
  return [...tags, about, '<meta name="twitter:card" content="summary_large_image" />'].join('\n    ');
}

async function renderPicture(
  site: PreviewDependencies,
  address: string,
  picture: Picture,
): Promise<Buffer | null> {
  const svg = renderSvg(picture);
  if (!site.previewRenderer.isCached(svg) && (await site.limits.isRateLimited('pictures', address)))
    return null;
  return site.previewRenderer.renderPng(svg).catch((error: unknown) => {
    site.reporter.reportError('sharing', error);
    return null;
  });
}

/** Redirects to the default image if the page has none, or if rendering is rate limited or fails. */
export async function servePicture(
  site: PreviewDependencies,
  ctx: Koa.Context,
  pagePath: string,
): Promise<void> {
  const { picture } = await getPreview(site, ctx, pagePath);
  const png = picture && (await renderPicture(site, site.addressResolver.getAddress(ctx.req), picture));
  ctx.set('Cache-Control', png ? 'public, max-age=3600' : 'no-store');
  if (!png) return ctx.redirect(`${site.config.basePath}preview.png`);
  ctx.type = 'png';
  ctx.body = png;
}
