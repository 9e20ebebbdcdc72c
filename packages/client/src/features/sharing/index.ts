export { ShareResult } from './ShareResult.tsx';
export { useSharedUrl } from './useSharedUrl.ts';
