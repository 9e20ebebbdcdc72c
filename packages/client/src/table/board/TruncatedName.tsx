import type { ReactNode } from 'react';

/** Limited to characters that do not join or reorder, so that splitting cannot change how the name renders. */
const SPLITTABLE_NAME = /^([\p{Script=Latin}\d\p{P} ]{3,})([\p{Script=Latin}\d\p{P} ]{3})$/u;

/** Renders `name` so that a lack of width removes its middle, because similar names often differ only at the end. */
export function TruncatedName({ name }: { name: string }): ReactNode {
  const [, head, tail] = SPLITTABLE_NAME.exec(name) ?? [];
  if (!head) return name;
  return (
    <>
      <span className="visually-hidden">{name}</span>
      <span className="table-player__name-parts" aria-hidden="true" data-head={head} data-tail={tail} />
    </>
  );
}
