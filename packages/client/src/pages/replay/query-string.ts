/** The query string of a replay URL: the position, the viewer, and whether the coach is enabled. */
import { SIDES, type Side, type Viewer } from '@evr/game';

export const VIEWERS: readonly Viewer[] = ['empire', 'rebels', 'spectator', 'open'];

export const toSide = (viewer: Viewer): Side | undefined => SIDES.find((side) => side === viewer);

export interface ReplayLocation {
  readonly position: number;
  readonly viewer: Viewer;
  readonly coach: boolean;
}

export function parseReplayLocation(search: string, last: number, defaultViewer: Viewer): ReplayLocation {
  const query = new URLSearchParams(search);
  const move = query.get('move') ?? '';
  return {
    position: /^\d+$/.test(move) ? Math.min(Number(move), last) : 0,
    viewer: VIEWERS.find((viewer) => viewer === query.get('as')) ?? defaultViewer,
    coach: query.has('coach'),
  };
}

export const formatReplayLocation = ({ position, viewer, coach }: ReplayLocation): string =>
  `?move=${position}&as=${viewer}${coach ? '&coach' : ''}`;
