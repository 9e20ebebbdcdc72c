import { useId, type ReactElement } from 'react';
import type { Layer, Portrait } from './layers.ts';

function renderLayer({ d, color, width, transform }: Layer, key: number): ReactElement {
  const paint = width === undefined ? { fill: color } : { fill: 'none', stroke: color, strokeWidth: width };
  return <path key={key} d={d} transform={transform} {...paint} />;
}

/** Renders a portrait with shading from the left and a rim light. Must be a descendant of an `svg` element. */
export function Figure({ portrait }: { portrait: Portrait }): ReactElement {
  const { light, layers, shining = [] } = portrait;
  const id = useId();
  const silhouette = layers
    .filter((layer) => layer.mass)
    .map(({ d, transform }, key) => <path key={key} d={d} transform={transform} />);
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <clipPath id={`${id}clip`}>{silhouette}</clipPath>
      <linearGradient id={id} y1=".3" y2=".7">
        <stop offset=".25" stopColor="#fff" stopOpacity=".1" />
        <stop offset=".47" stopColor="#0a0820" stopOpacity="0" />
        <stop offset=".8" stopColor="#0a0820" stopOpacity=".5" />
      </linearGradient>
      <g stroke={`color-mix(in srgb, ${light} 45%, white)`} strokeWidth="1.3" transform="translate(.2 -.2)">
        {silhouette}
      </g>
      {layers.map(renderLayer)}
      <path d="M-55-50H55V54H-55Z" fill={`url(#${id})`} clipPath={`url(#${id}clip)`} />
      {shining.map(renderLayer)}
    </g>
  );
}
