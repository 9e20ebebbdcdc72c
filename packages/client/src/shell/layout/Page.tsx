import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { StarField } from '../../base/art/StarField.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { SiteNotices } from './SiteNotices.tsx';
import { useTitle } from './useTitle.ts';
import './page.css';

interface PageProps {
  /** The document title and the page's heading. */
  title?: string;
  /** True if `children` includes the `h1`. */
  ownHeading?: boolean;
  narrow?: boolean;
  children?: ReactNode;
}

/** The layout of every page except the table. */
export function Page({ title, ownHeading, narrow, children }: PageProps): ReactElement {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // The focused control was unmounted by the navigation. Focus `main`, so that screen readers announce the page.
  useEffect(() => {
    const lostFocus = navigator.userActivation?.hasBeenActive && document.activeElement === document.body;
    if (lostFocus) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="page">
      <StarField />
      <Header />
      <SiteNotices />
      <main ref={main} tabIndex={-1} className={`page__main ${narrow ? 'page__main--narrow' : ''}`}>
        {title && !ownHeading && <h1 className="page__title">{title}</h1>}
        {children}
      </main>
      <Footer />
    </div>
  );
}
