export { NoteButton } from './NoteButton.tsx';
