import type { ReactElement, ReactNode } from 'react';
import { EventScene } from '../../base/art/EventScene.tsx';
import './page-banner.css';

interface PageBannerProps {
  title: string;
  /** The id of the event whose illustration is the background. */
  scene: string;
  text?: ReactNode;
  /** The page's primary action. */
  children?: ReactNode;
}

/** An illustrated `h1`, for a `Page` with `ownHeading`. */
export function PageBanner({ title, scene, text, children }: PageBannerProps): ReactElement {
  return (
    <div className="page-banner">
      <EventScene id={scene} />
      <h1 className="page__title">{title}</h1>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}
