export const getTournamentPath = (id: string): string => `/t/${id}`;
export const getBigScreenPath = (id: string): string => `/t/${id}/screen`;
export const NEW_TOURNAMENT_PATH = '/tournaments/new';
export const getEditPath = (id: string): string => `/t/${id}/edit`;
export const getPrintPath = (id: string): string => `/t/${id}/print`;
export const getCopyPath = (id: string): string => `${NEW_TOURNAMENT_PATH}?copy=${id}`;
export const getSeasonPath = (id: string): string => `/season/${id}`;
export const getTournamentBroadcastPath = (id: string): string => `/t/${id}/broadcast`;
