/**
 * Browser translation replaces text nodes with `<font>` elements. React keeps updating the detached nodes, so texts
 * go stale and `removeChild` throws. This module restores an element's original children just before React mutates
 * them, and the browser then translates the new text.
 */

/** The translator's mutations of each element's children, oldest first. */
const mutationsByParent = new WeakMap<Node, MutationRecord[]>();
const parentByTextNode = new WeakMap<Node, Node>();
let observer: MutationObserver;
let isPatched = false;

const hasFontElement = (nodes: NodeList): boolean => [...nodes].some(({ nodeName }) => nodeName === 'FONT');

function restoreChildren(parent: Node | undefined): void {
  const records = parent && mutationsByParent.get(parent);
  if (!records) return;
  mutationsByParent.delete(parent);
  const children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, nextSibling } of records.toReversed()) {
    for (const added of addedNodes) if (children.includes(added)) children.splice(children.indexOf(added), 1);
    const index = nextSibling ? children.indexOf(nextSibling) : -1;
    children.splice(index < 0 ? children.length : index, 0, ...removedNodes);
  }
  (parent as Element).replaceChildren(...children);
}

function patchNodeMethods(): void {
  isPatched = true;
  for (const method of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const original = Node.prototype[method] as (...nodes: Node[]) => Node;
    Object.assign(Node.prototype, {
      [method](this: Node, ...nodes: Node[]): Node {
        if (nodes[0]?.nodeName !== 'FONT' && mutationsByParent.has(this)) restoreChildren(this);
        return original.apply(this, nodes);
      },
    });
  }
}

function recordMutations(records: MutationRecord[]): void {
  const translated = new Set(
    records.filter(({ addedNodes }) => hasFontElement(addedNodes)).map(({ target }) => target),
  );
  if (translated.size > 0 && !isPatched) patchNodeMethods();
  if (!isPatched) return;
  for (const record of records) {
    const { target, removedNodes } = record;
    if (translated.has(target)) {
      mutationsByParent.set(target, [...(mutationsByParent.get(target) ?? []), record]);
      for (const node of removedNodes) {
        parentByTextNode.set(node, target);
        if (node instanceof Text) observer.observe(node, { characterData: true });
      }
    }
    // The translation was removed: React overwrote it, or the user switched back to the original.
    else if (hasFontElement(removedNodes)) mutationsByParent.delete(target);
  }
  for (const { type, target } of records)
    if (type === 'characterData') restoreChildren(parentByTextNode.get(target));
}

export function allowPageTranslators(root: Element): void {
  observer = new MutationObserver(recordMutations);
  observer.observe(root, { childList: true, subtree: true });
}
