import type { ReactElement } from 'react';
import { Link } from 'wouter';
import './cover-link.css';

/**
 * A link stretched over a card, so that other links in the card need not be nested in it. It must be the first child
 * of a positioned element, and is labelled by the element `cardId`.
 */
export function CoverLink({ href, cardId }: { href: string; cardId: string }): ReactElement {
  return <Link className="cover-link" href={href} aria-labelledby={cardId} />;
}
