/** These animations use only `transform` and `opacity`, between boxes measured relative to the table. */
import { readTempo } from '../playback/settings.ts';

export interface Box {
  /** The centre, relative to the table's top left corner. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly turned: boolean;
}

/** In degrees. Must match `--tilt` in the card styles. */
const EXHAUSTED_TILT = 5;
const EASE = 'cubic-bezier(0.4, 0.1, 0.3, 1)';

/** Runs an animation with the playback rate of the user's speed setting. */
export function runAnimation(
  element: Element | null,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): Animation | undefined {
  const animation = element?.animate(frames, timing);
  if (animation) animation.playbackRate = 1 / readTempo();
  return animation;
}

/** Uses layout offsets, which ignore transforms, so an animating element is measured at its final position. */
export function measureAnchors(table: HTMLElement): Map<string, Box> {
  const boxes = new Map<string, Box>();
  for (const element of table.querySelectorAll<HTMLElement>('[data-anchor]')) {
    let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
    for (let at: Element | null = element; at instanceof HTMLElement && at !== table; at = at.offsetParent) {
      x += at.offsetLeft;
      y += at.offsetTop;
    }
    const card = element.querySelector<HTMLElement>('.table-card__body, .table-pile__card');
    const width = card?.offsetWidth ?? Math.min(element.offsetWidth, element.offsetHeight);
    boxes.set(element.dataset.anchor ?? '', { x, y, width, turned: 'exhausted' in element.dataset });
  }
  return boxes;
}

const toTranslation = (from: Box, to: Box): string => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;

/** If `back` is given, the card starts face down with a clone of that element, and flips. */
export function animateArrival(element: HTMLElement, from: Box, at: Box, back: Element | null): void {
  const start = `${toTranslation(at, from)} scale(${Math.min(1, from.width / at.width)})`;
  const frames = [
    { transform: start, zIndex: 9 },
    { transform: 'scale(1.12)', offset: 0.8, zIndex: 9 },
    { transform: 'none', zIndex: 9 },
  ];
  runAnimation(element, frames, { duration: 560, easing: EASE });
  runAnimation(element.querySelector('.table-card__caption'), { opacity: [0, 0, 0, 1] }, { duration: 750 });
  const holder = element.querySelector('.table-card__back');
  if (!back || !holder) return;
  holder.replaceChildren(back.cloneNode(true));
  const timing = { duration: 520, easing: 'ease-in-out' };
  const edgeOn = { transform: 'scaleX(0)', offset: 0.5 };
  runAnimation(
    element.querySelector('.table-card__body'),
    [{ transform: 'none' }, edgeOn, { transform: 'none' }],
    timing,
  );
  const shown = [{ opacity: 1 }, { opacity: 1, offset: 0.5 }, { opacity: 0, offset: 0.5 }, { opacity: 0 }];
  runAnimation(holder, shown, timing)?.addEventListener('finish', () => holder.replaceChildren());
}

/**
 * A card's exit animation: immediate (`free`), after an impact (`struck`), or after being lifted and shaken
 * (`gripped`).
 */
export type ExitStyle = 'free' | 'struck' | 'gripped';

const EXIT_ANIMATIONS: Record<
  ExitStyle,
  { duration: number; poses: readonly (readonly [lift: number, tilt: number])[]; until: number }
> = {
  free: { duration: 520, poses: [[0, 0]], until: 0.1 },
  struck: {
    duration: 950,
    poses: [
      [0, 0],
      [0, 0],
      [4, -5],
      [0, 2],
    ],
    until: 0.55,
  },
  gripped: {
    duration: 1300,
    poses: [
      [8, 0],
      [18, -4],
      [20, 4],
      [21, -5],
      [22, 5],
      [22, -6],
      [22, 0],
    ],
    until: 0.68,
  },
};

export function animateExit(element: HTMLElement, from: Box, to: Box, exit: ExitStyle): void {
  const { duration, poses, until } = EXIT_ANIMATIONS[exit];
  const toTransform = (lift: number, tilt: number, scale: number): string =>
    `translate(0, ${-lift}px) scale(${scale}) rotate(${(from.turned ? EXHAUSTED_TILT : 0) + tilt}deg)`;
  const end = `${toTranslation(from, to)} scale(${to.width / from.width}) rotate(0deg)`;
  const frames = [
    { transform: toTransform(0, 0, 1), opacity: 1 },
    ...poses.map(([lift, tilt], index) => ({
      transform: toTransform(lift, tilt, 1.06),
      offset: (until * (index + 1)) / poses.length,
      easing: EASE,
    })),
    { transform: end, opacity: 1, offset: 0.95 },
    { transform: end, opacity: 0 },
  ];
  runAnimation(element, frames, { duration });
}
