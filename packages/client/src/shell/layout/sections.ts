/** The site's four sections and their pages. */
import type { User } from '@evr/protocol';
import type { IconName } from '../../base/art/Icon.tsx';
import { getProfilePath } from '../players/paths.ts';

/** `name` completes the message key `nav.<name>`. `pattern` matches the paths, other than `href`, that show the tab. */
export type Tab = readonly [name: string, href: string, pattern?: RegExp];

export interface Section {
  readonly name: 'play' | 'learn' | 'club' | 'me';
  readonly icon: IconName;
  /** The section's link leads to the first tab. */
  readonly tabs: readonly [Tab, ...Tab[]];
  /** Matches the paths that belong to the section but to none of its tabs. */
  readonly pattern: RegExp;
}

export function getSections(user: User | null): Section[] {
  return [
    {
      name: 'play',
      icon: 'play',
      tabs: [
        ['match', '/'],
        ['campaign', '/campaign', /^\/campaign\//],
        ['hotseat', '/local?hotseat', /^\/local$/],
      ],
      pattern: /^\/(m|s|local)\//,
    },
    {
      name: 'learn',
      icon: 'book',
      tabs: [
        ['puzzles', '/puzzles'],
        ['tutorial', '/tutorial'],
        ['rules', '/rules'],
        ['cards', '/cards'],
        ['analysis', '/analysis'],
      ],
      pattern: /^\/puzzles\//,
    },
    {
      name: 'club',
      icon: 'users',
      tabs: [
        ['people', '/people', /^\/bots$/],
        ['tournaments', '/tournaments'],
        ['leaderboard', '/leaderboard'],
        ['watch', '/watch'],
      ],
      pattern: /^\/(t|tournaments|season|u)\//,
    },
    {
      name: 'me',
      icon: 'user',
      tabs: [
        ['profile', user?.kind === 'account' ? getProfilePath(user.name) : '/me'],
        ['history', '/history'],
        ['insights', '/insights'],
        ['account', '/account'],
        ...(user?.moderator ? [['moderation', '/moderation'] as const] : []),
      ],
      pattern: /^\/(reset|continue|replay)/,
    },
  ];
}

/** Returns the section and the tab that `path` belongs to. Like the router, it ignores case and a trailing slash. */
export function findLocation(sections: Section[], path: string): { section?: Section; tab?: Tab } {
  const normalized = path.toLowerCase().replace(/(.)\/$/, '$1');
  for (const section of sections) {
    const tab = section.tabs.find(
      ([, href, pattern]) => decodeURI(href).toLowerCase() === normalized || pattern?.test(normalized),
    );
    if (tab) return { section, tab };
  }
  return { section: sections.find(({ pattern }) => pattern.test(normalized)) };
}
