import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { CardFace } from './CardFace.tsx';
import { getFaceName, getFaceText, type Face } from '../text/face.ts';
import { useZoom } from './zoom.ts';

function ListedCard({ face }: { face: Face }): ReactElement {
  const t = useT();
  const label = `${getFaceName(t, face)}. ${getFaceText(t, face)}`;
  return (
    <li data-kind={face.kind}>
      <div role="img" tabIndex={0} aria-label={label} {...useZoom(face)}>
        <CardFace {...face} />
      </div>
    </li>
  );
}

/** A list of zoomable cards under a heading. Renders nothing if `faces` is empty. */
export function CardList({ title, faces }: { title: string; faces: readonly Face[] }): ReactElement | null {
  if (faces.length === 0) return null;
  return (
    <div className="table-list">
      <h3>{title}</h3>
      <ul>
        {faces.map((face) => (
          <ListedCard key={face.id} face={face} />
        ))}
      </ul>
    </div>
  );
}
