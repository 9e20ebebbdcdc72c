export const getSeriesPath = (id: string): string => `/s/${id}`;
