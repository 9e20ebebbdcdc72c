/** A study is all that the board shows and its link holds. */
import { assertDefined, getLatestRules, RULES_VERSION, type Side } from '@evr/game';
import {
  analysisLinkSchema,
  type AnalysisLink,
  type AnalysisOrigin,
  type PositionSetup,
} from '@evr/protocol';
import { decodeMove, encodeMove } from '../device-matches/index.ts';
import { findSetupProblems } from './setup-problems.ts';
import {
  addAction,
  createTree,
  getNode,
  getPath,
  ROOT_ID,
  updateNode,
  type BoardAction,
  type TreeSelection,
} from './tree.ts';

export interface Study extends TreeSelection {
  readonly bottom: Side;
  /** The position editor's content, while it is open. */
  readonly draft?: PositionSetup;
}

/** `version`: the link is from a release with another format or other rules. */
export type LinkFailure = 'damaged' | 'version';

export const createStudy = (origin: AnalysisOrigin, bottom: Side): Study => ({
  tree: createTree(origin),
  cursor: ROOT_ID,
  bottom,
});

export function serializeStudy({ tree, cursor, bottom, draft }: Study): AnalysisLink {
  const tokens: AnalysisLink['tokens'] = [];
  const preorder: number[] = [];
  const stack = [{ id: ROOT_ID, depth: 0 }];
  let previousDepth = 0;
  for (let entry = stack.pop(); entry; entry = stack.pop()) {
    const { id, depth } = entry;
    const { edge, comment, children } = getNode(tree, id);
    if (edge) {
      const { action, parent } = edge;
      const { state } = getNode(tree, parent).position;
      if (depth <= previousDepth) tokens.push(depth - previousDepth - 1);
      tokens.push(
        action.type === 'move'
          ? assertDefined(encodeMove(getLatestRules(), state, action.side, action.move), 'a legal move')
          : action,
      );
    }
    if (comment) tokens.push(comment);
    preorder.push(id);
    previousDepth = depth;
    for (const child of children.toReversed()) stack.push({ id: child, depth: depth + 1 });
  }
  const { origin } = tree;
  return {
    format: 1,
    rulesVersion: RULES_VERSION,
    origin,
    tokens,
    cursor: preorder.indexOf(cursor),
    bottom,
    draft,
  };
}

/** Throws if `token` is not valid at the selected node. */
function applyToken({ tree, cursor }: TreeSelection, token: AnalysisLink['tokens'][number]): TreeSelection {
  if (typeof token === 'string') return { tree: updateNode(tree, cursor, { comment: token }), cursor };
  if (typeof token === 'number' && token < 0)
    return { tree, cursor: assertDefined(getPath(tree, cursor).at(token - 1), `${-token} ancestors`) };
  const { state } = getNode(tree, cursor).position;
  const action: BoardAction =
    typeof token === 'number'
      ? { type: 'move', ...assertDefined(decodeMove(getLatestRules(), state, token), 'a legal move code') }
      : token;
  return assertDefined(addAction({ tree, cursor }, action), 'a legal action');
}

/** Validates `data`, which comes from a link, and replays its variations. */
export function parseStudy(data: unknown): Study | LinkFailure {
  const { format = 1, rulesVersion = RULES_VERSION } = (data ?? {}) as Record<string, unknown>;
  if (format !== 1 || rulesVersion !== RULES_VERSION) return 'version';
  try {
    const { origin, tokens, cursor, bottom, draft } = analysisLinkSchema.parse(data);
    if (origin.kind === 'setup' && findSetupProblems(origin.setup).length > 0) return 'damaged';
    if (draft && findSetupProblems(draft).some(({ code }) => code === 'cards')) return 'damaged';
    // Nodes are added in preorder, so a node's id equals its preorder index.
    const { tree } = tokens.reduce<TreeSelection>(applyToken, createStudy(origin, bottom));
    return cursor < tree.nodes.length ? { tree, cursor, bottom, draft } : 'damaged';
  } catch {
    return 'damaged';
  }
}
