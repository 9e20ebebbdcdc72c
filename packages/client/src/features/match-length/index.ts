export { estimateMatchMs, type LengthTerms } from './estimate.ts';
export { formatEstimate } from './format-estimate.ts';
export { LengthPicker } from './LengthPicker.tsx';
export { useLengthHint } from './useLengthHint.ts';
