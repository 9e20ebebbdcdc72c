/** An immutable tree of variations. A node's id is its index in `nodes`, and its first child continues its line. */
import { apply, assertDefined, findLegalMove, type Move, type Side } from '@evr/game';
import type { AnalysisOrigin, SecretEdit } from '@evr/protocol';
import { createOriginPosition, type BoardPosition } from './position.ts';
import { applySecretEdit } from './secrets.ts';

export type BoardAction = { readonly type: 'move'; readonly side: Side; readonly move: Move } | SecretEdit;

export interface TreeNode {
  /** The edge from the parent. Null for the root. */
  readonly edge: { readonly parent: number; readonly action: BoardAction } | null;
  readonly position: BoardPosition;
  readonly comment: string;
  readonly children: readonly number[];
}

export interface VariationTree {
  readonly origin: AnalysisOrigin;
  /** Includes deleted nodes, which are unreachable from the root. */
  readonly nodes: readonly TreeNode[];
}

/** A tree and the id of its selected node. */
export interface TreeSelection {
  readonly tree: VariationTree;
  readonly cursor: number;
}

export const ROOT_ID = 0;

export function createTree(origin: AnalysisOrigin): VariationTree {
  return {
    origin,
    nodes: [{ edge: null, position: createOriginPosition(origin), comment: '', children: [] }],
  };
}

export const getNode = ({ nodes }: VariationTree, id: number): TreeNode =>
  assertDefined(nodes[id], `a node with id=${id}`);

export const updateNode = (tree: VariationTree, id: number, changes: Partial<TreeNode>): VariationTree => ({
  ...tree,
  nodes: tree.nodes.with(id, { ...getNode(tree, id), ...changes }),
});

/** The ids from the root to `id`, inclusive. */
export function getPath(tree: VariationTree, id: number): number[] {
  const path = [id];
  for (let { edge } = getNode(tree, id); edge; { edge } = getNode(tree, edge.parent)) path.push(edge.parent);
  return path.reverse();
}

/** `id`, its first child, that child's first child, and so on. */
export function getLine(tree: VariationTree, id: number): number[] {
  const line: number[] = [];
  for (let next: number | undefined = id; next !== undefined; next = getNode(tree, next).children[0])
    line.push(next);
  return line;
}

/** Returns the action in its canonical form and the position after it, or null if it is illegal. */
function resolveAction(position: BoardPosition, action: BoardAction): [BoardAction, BoardPosition] | null {
  if (action.type !== 'move') {
    const edited = applySecretEdit(position, action);
    return edited && [action, edited];
  }
  const { side } = action;
  const move = findLegalMove(position.state, side, action.move);
  if (!move) return null;
  const { state, events } = apply(position.state, side, move);
  return [
    { type: 'move', side, move },
    { ...position, state, events: [...position.events, ...events] },
  ];
}

/** Selects the child that `proposed` leads to, and adds it if it is new. Returns null if `proposed` is illegal. */
export function addAction({ tree, cursor }: TreeSelection, proposed: BoardAction): TreeSelection | null {
  const { position: before, children } = getNode(tree, cursor);
  const resolved = resolveAction(before, proposed);
  if (!resolved) return null;
  const [action, position] = resolved;
  const existingId = children.find(
    (id) => JSON.stringify(getNode(tree, id).edge?.action) === JSON.stringify(action),
  );
  if (existingId !== undefined) return { tree, cursor: existingId };
  const id = tree.nodes.length;
  const nodes = [...tree.nodes, { edge: { parent: cursor, action }, position, comment: '', children: [] }];
  return { tree: updateNode({ ...tree, nodes }, cursor, { children: [...children, id] }), cursor: id };
}

/** Deletes the selected node with its descendants, and selects its parent. */
export function deleteSubtree({ tree, cursor }: TreeSelection): TreeSelection {
  const { parent } = assertDefined(getNode(tree, cursor).edge, 'a node other than the root');
  const children = getNode(tree, parent).children.filter((id) => id !== cursor);
  return { tree: updateNode(tree, parent, { children }), cursor: parent };
}

/** Makes the path to `id` the main line. */
export function promoteLine(tree: VariationTree, id: number): VariationTree {
  return getPath(tree, id).reduce((result, child) => {
    const { edge } = getNode(result, child);
    if (!edge) return result;
    const siblings = getNode(result, edge.parent).children.filter((sibling) => sibling !== child);
    return updateNode(result, edge.parent, { children: [child, ...siblings] });
  }, tree);
}
