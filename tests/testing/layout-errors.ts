/** Detects layout errors in the table. */
export interface Screen {
  width: number;
  height: number;
  /** The browser's text size, in per cent. */
  text?: number;
  /** Whether the table may be taller than the screen. It may never be wider. */
  scrolls?: boolean;
}

/**
 * Runs in the page. Lists elements that are clipped, overlapping, missing, or below the minimum target or font size.
 */
export async function findLayoutErrors({ width, height, text = 100, scrolls }: Screen) {
  // Resizes the table's parent, which is much cheaper than resizing the viewport.
  document.querySelector('main').style.cssText = `position: fixed; width: ${width}px; height: ${height}px`;
  document.documentElement.style.fontSize = `${text}%`;
  // A tray lays out its cards again after its ResizeObserver fires.
  const frames = document.querySelector('.table-tray') ? 3 : 0;
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  // Scrolls to the end, where the sticky dock is at its normal position.
  document.querySelector('.table-frame').scrollTo(0, 1e6);

  const errors = new Set<string>();
  const IGNORED_SELECTOR =
    '.visually-hidden, .table-narrator, .table-card__back, .table-zoom, .table-motion, svg';
  const isVisible = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(IGNORED_SELECTOR);
  const queryVisible = (selector) => [...document.querySelectorAll(selector)].filter(isVisible);
  const getLabel = (element) => element.dataset.card ?? element.dataset.hint ?? element.className;
  const getBox = (element) => element.getBoundingClientRect();
  const isOutside = (inner, outer, tolerance) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > tolerance;
  const getOverlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const checkOverlaps = (items) =>
    items.forEach((a, index) => {
      for (const b of items.slice(index + 1))
        if (a.layer === b.layer && getOverlap(a.box, b.box) > 1.5) errors.add(`${a.name} overlaps ${b.name}`);
    });
  const findScrollParent = (element) => {
    for (let at = element; !at.matches('.table'); at = at.parentElement)
      if (at.scrollHeight > at.clientHeight && getComputedStyle(at).overflowY === 'auto') return at;
    return null;
  };
  /** Overlays and scroll containers form separate layers. Overlap is checked only within a layer. */
  const getLayer = (element) =>
    findScrollParent(element) ?? element.closest('.table-showdown__half, .table-result');
  const toLayoutItem = (element) => ({
    name: getLabel(element),
    box: getBox(element),
    layer: getLayer(element),
  });

  const table = getBox(document.querySelector('.table'));
  if (!scrolls && table.height > height + 1) errors.add(`the table is ${Math.round(table.height)} high`);

  const PARTS =
    '.table-top, .table-banner, .table-event, .table-player, .table-row, .table-gauge, .table-scoreboard, .table-tray, .table-dock, .table-showdown__half, .table-result';
  const buttons = queryVisible('.table button');
  for (const element of [...queryVisible(PARTS), ...buttons]) {
    const box = getBox(element);
    if (!findScrollParent(element) && isOutside(box, table, 1))
      errors.add(`${getLabel(element)} is off the table`);
    const minSize = element.matches('.table-dock button, .table:not([data-showdown]) .table-card') ? 44 : 24;
    if (element.matches('button') && Math.min(box.width, box.height) < minSize - 0.1)
      errors.add(`${getLabel(element)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
  }
  checkOverlaps(queryVisible(PARTS).map(toLayoutItem));
  checkOverlaps(buttons.map(toLayoutItem));

  const CONTAINER_SELECTOR = `.table-event__name, .card__name, .card__rules, .table-card__caption, .table-card, .table-strategies > span, .table-gauge__track, .button, ${PARTS}, .table`;
  const words = [];
  const walker = document.createTreeWalker(document.querySelector('.table'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    const quotedText = `"${walker.currentNode.textContent.slice(0, 24)}"`;
    if (!walker.currentNode.textContent.trim() || !isVisible(element)) continue;
    const style = getComputedStyle(element);
    const shortened = [style, getComputedStyle(element.parentElement)].some(
      (each) => each.textOverflow === 'ellipsis',
    );
    if (shortened || style.clipPath === 'inset(50%)') continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const size = parseFloat(style.fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line box is taller than its glyphs.
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - size * 0.35, bottom: middle + size * 0.35 };
      const container = element.closest(CONTAINER_SELECTOR);
      const bounds = container.contains(findScrollParent(element))
        ? { ...getBox(container).toJSON(), top: -1e6, bottom: 1e6 }
        : getBox(container);
      if (isOutside(box, bounds, 1)) errors.add(`${quotedText} leaves ${getLabel(container)}`);
      if (!element.closest('.card, .event-card, .table-gauge__bonus'))
        words.push({ name: quotedText, box, layer: getLayer(element) });
    }
  }
  checkOverlaps(words);

  for (const card of queryVisible('.table-card:not([data-kind=event])')) {
    const label = [...card.querySelectorAll('.card__name > span')].find(isVisible);
    const minSize = ((card.dataset.kind === 'strategy' ? 9 : 10) * text) / 100;
    if (!label || parseFloat(getComputedStyle(label).fontSize) < minSize)
      errors.add(`${getLabel(card)} has no readable name`);
  }
  if (
    queryVisible('[data-hint=their-panel]').length > 0 &&
    queryVisible('[data-hint=their-panel] .table-strategies > span').length < 5
  )
    errors.add('the opponent’s strategies are hidden');
  return [...errors];
}
