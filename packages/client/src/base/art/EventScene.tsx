import { memo, type ReactElement } from 'react';
import { useArtEnabled } from './art-enabled.ts';
import { useIllustrations } from './useIllustrations.ts';
import './art.css';

/** Illustration of an event. It fills its container and is cropped around its centre. */
export const EventScene = memo(function EventScene(props: { id: string; className?: string }): ReactElement {
  const illustrations = useIllustrations(useArtEnabled());
  const Scene = illustrations?.SCENES[props.id] ?? illustrations?.GenericScene;
  return (
    <svg
      className={`art-scene ${props.className ?? ''}`}
      viewBox="0 0 320 180"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {Scene && <Scene />}
    </svg>
  );
});
