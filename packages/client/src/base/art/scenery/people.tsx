/** Silhouettes, about 60 units tall at `scale` 1, facing right, with the origin at the feet. */
import type { ReactElement } from 'react';
import { createOval, createSymmetricPath } from '../geometry.ts';
import { toTransform, type Placement } from './sky.tsx';

const POSES = {
  robed: createSymmetricPath(
    'M0-61Q5.5-59 5.6-52L4.6-49.5Q10-48.5 11-43L13.5-28Q12-24 9.5-25Q10-10 13 0L0 0Z',
  ),
  lord: 'M-5-56Q-5-62 0-62T5-56L7-51 11-48 14-29 11-28 12 0H4L1-16-2 0H-24Q-14-22-11-47L-7-51Z',
  standing:
    createOval(0, -55, 4, 4.8) +
    createSymmetricPath(
      'M0-52L2-52L2.4-49.5Q8-48.5 8.8-45Q11.5-36 10-27Q8.5-25 7.8-27.5L7.6-35L6.4-41L5.4-33Q7.5-26 6-14L6-3L8 0L2.5 0L2-14L0-26Z',
    ),
  cheering: `${createOval(0, -55, 4, 4.8)}M-4-50-10-57-12-69H-16L-14-55-7-44-6-27-9 0H-4L0-23 5 0H10L6-28 7-44 14-55 16-69H12L10-57 4-50Z`,
  /** The hands are at (21, -40). */
  fencer: `${createOval(3, -50, 4, 4.6)}M0-46-6-42-7-24-13-13-23-2-22 0H-16L-7-9 1-19 10-13 10 0H18L15-3 16-17 6-27 7-36 14-34 22-39 20-42 13-39 6-45Z`,
  /** The hands are at (22, -42). */
  duelist:
    'M-3-56Q-3-62 2-62T7-56L9-51 10-48 15-43 22-45 23-40 14-37 9-40 9-28 16-16 15-3 19 0H9V-14L1-22-5 0H-12L-13-5Q-26-2-36-9Q-18-24-9-48L-5-51Z',
  seated:
    createOval(0, -35, 4.6, 5.4) + createSymmetricPath('M0-31L3-30L9-27L13-14L21-10L20-7L23-4Q22 1 0 0Z'),
};

interface PersonProps extends Placement {
  pose: keyof typeof POSES;
  color?: string;
  /** Colour of the rim light on the figure's front edge. */
  rim?: string;
}

export function Person({ pose, color = '#080a12', rim, ...placement }: PersonProps): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      {rim && <path d={POSES[pose]} transform="translate(.7 -.4)" fill={rim} />}
      <path d={POSES[pose]} fill={color} />
    </g>
  );
}

/** A helmet and shoulders, seen from the front, with the origin between the eyes. */
export function Trooper(placement: Placement): ReactElement {
  const armour = 'M0-30Q19-30 20-8L21 4Q28 12 22 20L13 24L34 30Q42 36 44 62L0 62Z';
  const gaps =
    'M0-11L20-11L20-8L0-8ZM3-6L16-6Q16 3 9 2ZM0 6L11 14L0 10ZM8 17L14 16L13 22L9 22ZM0 27L14 24L17 28L0 34Z';
  return (
    <g transform={toTransform(placement)}>
      <path d={createSymmetricPath(armour)} fill="#f2f5fa" />
      <path d={armour} fill="#b4bfd4" />
      <path d={createSymmetricPath(`${gaps}M27 30L30 30L29 62L25 62Z`)} fill="#10141f" />
    </g>
  );
}
