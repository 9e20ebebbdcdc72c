import type { ReactElement } from 'react';
import './player.css';

const computeHue = (name: string): number =>
  [...name].reduce((hue, character) => (hue * 31 + character.charCodeAt(0) * 47) % 360, 0);

/** An avatar that shows the first character of `name`, on a colour derived from it. */
export const Badge = ({ name }: { name: string }): ReactElement => (
  <span
    className="player-badge"
    style={{ backgroundColor: `hsl(${computeHue(name)} 75% 72%)` }}
    data-initial={[...name][0]?.toUpperCase()}
    aria-hidden="true"
  />
);
