import type { ReactElement, ReactNode } from 'react';

/** Passed as a message's argument, it marks where `SlottedText` renders its children. */
export const SLOT = '\uFFFC';

/** A whole sentence with an element inside it, wherever the language puts that. */
export function SlottedText({ text, children }: { text: string; children: ReactNode }): ReactElement {
  const [before, after] = text.split(SLOT);
  return (
    <>
      {before}
      {children}
      {after}
    </>
  );
}
