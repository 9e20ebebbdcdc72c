/**
 * The components that the table does not need until characters are picked. `useDeferredComponents` then loads them as
 * one chunk.
 */
export { MatchResult } from './dominance/MatchResult.tsx';
export { Reveal } from './dominance/Reveal.tsx';
export { Motion } from './motion/Motion.tsx';
export { Sounds } from './motion/Sounds.ts';
export { EventsDialog } from './inspect/EventsDialog.tsx';
export { PileDialog } from './inspect/PileDialog.tsx';
