import { MAX_NOTE_LENGTH } from '@evr/protocol';
import type { ReactElement } from 'react';

/** Collapses whitespace to single spaces. Returns undefined for a blank note. */
export const normalizeNote = (text: string): string | undefined =>
  text.replace(/\s+/g, ' ').trim() || undefined;

export const NoteField = ({ label }: { label: string }): ReactElement => (
  <label className="field">
    {label}
    <textarea name="note" rows={2} dir="auto" maxLength={MAX_NOTE_LENGTH} />
  </label>
);
