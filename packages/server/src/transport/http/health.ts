import { defineRoute, type Route } from '../../platform/route.ts';
import { ApiError } from '../../platform/api-error.ts';

export function createHealthRoutes(isReady: () => boolean): Route[] {
  return [
    defineRoute('GET /health', () => {
      if (!isReady()) throw new ApiError('unavailable', 'This node cannot take moves now.', 1);
      return { ok: true } as const;
    }),
    defineRoute('GET /health/live', () => ({ ok: true }) as const),
  ];
}
