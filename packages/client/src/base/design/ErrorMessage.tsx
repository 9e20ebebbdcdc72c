import type { ReactNode } from 'react';

/** Renders `text` as an alert, or nothing if it is empty. */
export function ErrorMessage({ text }: { text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p className="problem" role="alert">
      {text}
    </p>
  );
}
