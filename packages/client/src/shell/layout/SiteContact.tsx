import type { ReactNode } from 'react';
import { useSite } from '../../api/index.ts';

/** Shows the operator's contact, as a link if it is an e-mail address or a URL. */
export function SiteContact(): ReactNode {
  const { contact } = useSite();
  if (!contact) return null;
  const href = /^https?:\/\/\S+$/.test(contact)
    ? contact
    : /^[^\s@:]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
  return href ? <a href={href}>{contact}</a> : <span>{contact}</span>;
}
