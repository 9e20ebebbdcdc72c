import { useMemo } from 'react';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import type { TableProps } from '../props.ts';
import { addSeating } from './sides.ts';

/** Returns a translator that carries the players' names. In a replay (`quiet`), the viewed side is not called "you". */
export function useSeatedT({ viewer, players, quiet, endedBy }: TableProps): Translate {
  const t = useT();
  const you = !quiet && (viewer === 'empire' || viewer === 'rebels') ? viewer : null;
  const [empire, rebels] = [players.empire.name, players.rebels.name];
  return useMemo(
    () => addSeating(t, { you, names: { empire, rebels }, endedBy }),
    [t, you, empire, rebels, endedBy],
  );
}
