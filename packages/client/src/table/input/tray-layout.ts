interface GridFit {
  readonly columns: number;
  readonly width: number;
}

/** A layout with fewer rows is preferred if its cards have at least this fraction of the maximum width. */
const MIN_WIDTH_RATIO = 0.82;

/** Finds the column count that maximises the width of `count` cards in `box`. `aspect` is width / height. */
export function fitCards(
  count: number,
  aspect: number,
  box: { width: number; height: number },
  gap: number,
): GridFit {
  const fits = Array.from({ length: count }, (_, index): GridFit => {
    const columns = Math.ceil(count / (index + 1));
    const rowCount = Math.ceil(count / columns);
    const maxWidth = (box.width - gap * (columns - 1)) / columns;
    const maxHeight = (box.height - gap * (rowCount - 1)) / rowCount;
    return { columns, width: Math.floor(Math.min(maxWidth, maxHeight * aspect)) };
  });
  const widest = Math.max(...fits.map(({ width }) => width));
  const minWidth = widest > 150 ? widest * MIN_WIDTH_RATIO : widest;
  return fits.find(({ width }) => width >= minWidth) ?? { columns: 1, width: 0 };
}

export const GAP = 8;

/** Thresholds in rem. They must match the container queries in card-button.css. */
const MIN_NAME_WIDTH_REM = 3.125;
const MIN_TEXT_WIDTH_REM = 6.5;
const MIN_CAPTIONED_HEIGHT_REM = 9.5;
const CAPTION_HEIGHT_REM = 4;

interface TrayLayout {
  readonly cell: { width: number; height: number };
  /** Width of one row of cards. Undefined if the cards do not fit and the tray scrolls. */
  readonly line?: number;
}

export function layOutTray(
  count: number,
  isEventTray: boolean,
  box: { width: number; height: number; rem: number },
): TrayLayout {
  const { rem } = box;
  const aspect = isEventTray ? 7 / 5 : 5 / 7;
  const fit = fitCards(count, aspect, box, GAP);
  const narrowest = (isEventTray ? 2 : 1) * MIN_NAME_WIDTH_REM * rem;
  const width = Math.min(Math.max(fit.width, narrowest), (isEventTray ? 24 : 14) * rem);
  const height = width / aspect;
  if (fit.width < narrowest) return { cell: { width, height } };
  const rowHeight = (box.height + GAP) / Math.ceil(count / fit.columns) - GAP;
  const captioned =
    !isEventTray && width < MIN_TEXT_WIDTH_REM * rem && rowHeight >= MIN_CAPTIONED_HEIGHT_REM * rem;
  return {
    cell: {
      width,
      height: captioned
        ? Math.min(rowHeight, Math.max(height + CAPTION_HEIGHT_REM * rem, MIN_CAPTIONED_HEIGHT_REM * rem))
        : height,
    },
    line: fit.columns * (width + GAP) - GAP,
  };
}
