export { hasPlayed, markAsPlayed } from './has-played.ts';
export { ReferenceDialog } from './ReferenceDialog.tsx';
export { default as Gallery } from './Gallery.tsx';
export { default as Rules } from './Rules.tsx';
