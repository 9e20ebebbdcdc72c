import type { ReactElement } from 'react';
import { createOval } from './geometry.ts';
import type { MarkProps } from './Mark.tsx';
import './art.css';

const CIRCLE = createOval(12, 12, 9);
const SPEAKER = 'M3 9.5h3.5L11 5v14l-4.5-4.5H3Z';
const TRAY = 'M4 15v3l2 2h12l2-2v-3';

const ICONS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  back: 'M20 12H4l6-6M4 12l6 6',
  forward: 'M4 12h16l-6-6M20 12l-6 6',
  home: 'M4 10.5 12 3.5l8 7V20h-5.5v-6h-5v6H4Z',
  chat: 'M6 4h12l2 2v8l-2 2h-8l-6 4.5V6ZM8.5 10h7',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  sound: `${SPEAKER}M15 9q2.5 3 0 6M18 6q5 6 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  copy: 'M9 9h11v11H9ZM5.5 15H4V4h11v1.5',
  share: `${createOval(6, 12, 2.5)}${createOval(18, 5.5, 2.5)}${createOval(18, 18.5, 2.5)}M8.5 10.5l7-3.7M8.5 13.5l7 3.7`,
  eye: `M2 12q10-13 20 0Q12 25 2 12Z${createOval(12, 12, 2.5)}`,
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  book: 'M12 7 9.5 5H3v13h6.5l2.5 2 2.5-2H21V5h-6.5ZM12 7v13',
  cards: 'M11.5 3.5 22 6.3l-3.8 14.2-10.5-2.8ZM7.5 5 2 6.5 5.5 19.5M15.5 9.5l1.3 3-2.6 2-1.3-3Z',
  settings: `M4 7h8M17 7h3M4 17h3M12 17h8${createOval(14.5, 7, 2.5)}${createOval(9.5, 17, 2.5)}`,
  user: `${createOval(12, 8, 4)}M4.5 20.5q1-5.5 7.5-5.5t7.5 5.5`,
  users: `${createOval(9, 8, 3.5)}M2.5 20q.5-5 6.5-5t6.5 5M16 4.7q5 3.3 0 6.6M18.5 15.5q2.7 1.2 3 4.5`,
  bot: 'M7 8h10l3 3v8H4v-8ZM12 8V4M9 13v1.5M15 13v1.5',
  check: 'M4.5 12.5l5 5 10-11',
  warning: 'M12 3.5 22 20H2ZM12 10v4M12 17h.01',
  info: `${CIRCLE}M12 11v5.5M12 7.5h.01`,
  play: 'M7 4.5 19.5 12 7 19.5Z',
  pause: 'M8 5v14M16 5v14',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  download: `${TRAY}M12 4v11l-4.5-4.5M12 15l4.5-4.5`,
  upload: `${TRAY}M12 15V4L7.5 8.5M12 4l4.5 4.5`,
  lock: 'M5 11h14v9H5ZM8 11V8a4 4 0 0 1 8 0v3M12 14.5v2',
  globe: `${CIRCLE}${createOval(12, 12, 4, 9)}M3 12h18`,
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5q0 5 3.5 5.5M17 6h3.5q0 5-3.5 5.5M12 15v5M8 20h8',
  shield: 'M12 3l8 3q0 11-8 15Q4 17 4 6ZM9 11.5l2.2 2.2L15 9.5',
  search: `${createOval(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  swap: 'M4 8h16l-4-4M20 16H4l4 4',
  bell: 'M4 17l2-3v-4a6 6 0 0 1 12 0v4l2 3ZM10 20.5h4',
  plus: 'M12 5v14M5 12h14',
  ban: `${CIRCLE}M5.7 5.7l12.6 12.6`,
  target: `${CIRCLE}${createOval(12, 12, 4.5)}M12 12h.01`,
  refresh: 'M19.5 14a7.7 7.7 0 1 1-1.5-6.8L20 9.5M20 4v5.5h-5.5',
  screen: 'M3 4.5h18v12H3ZM12 16.5V20M8 20h8',
  calendar: 'M4 6h16v14H4ZM4 10.5h16M8 3.5V7M16 3.5V7',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export type IconName = keyof typeof ICONS;

/** A line icon in `currentColor`. It is `aria-hidden`, so the enclosing button or link must have an accessible name. */
export function Icon({ name, className = '' }: MarkProps & { name: IconName }): ReactElement {
  return (
    <svg
      className={`art-icon ${className}`}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.9"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
