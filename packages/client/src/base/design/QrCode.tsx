import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import './qr-code.css';

/** Always black on white with a quiet zone, because some scanners read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: 'M' }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares} fill="black" />
    </svg>
  );
}
