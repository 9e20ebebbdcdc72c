import type { Tournament, TournamentPairing } from '@evr/protocol';

export const isOrganiser = ({ organiser, coOrganisers }: Tournament, userId: string | undefined): boolean =>
  [organiser, ...coOrganisers].some(({ id }) => id === userId);

export const isDisputed = ({ reports = [] }: TournamentPairing): boolean =>
  new Set(reports.map(({ winner }) => winner)).size > 1;
