import { MAX_ANALYSIS_COMMENT_LENGTH } from '@evr/protocol';
import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { getSideName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';
import {
  deleteSubtree,
  getLine,
  getNode,
  promoteLine,
  ROOT_ID,
  updateNode,
  type Study,
  type VariationTree,
} from '../../../features/analysis/index.ts';
import { formatNode } from './format-action.ts';
import './variations.css';

interface VariationsPanelProps {
  study: Study;
  onChange: (study: Study) => void;
}

/** The tree as text: a line's moves in a row, and each variation indented after the move that it replaces. */
export function VariationsPanel({ study, onChange }: VariationsPanelProps): ReactElement {
  const t = useT();
  const { tree, cursor } = study;
  const list = useRef<HTMLDivElement>(null);
  /** The study before the last deletion, which can be undone while the tree is still `result`. */
  const [deletion, setDeletion] = useState<{ before: Study; result: VariationTree } | null>(null);

  // `scrollIntoView` would also scroll the page.
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const offset = element.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
      element.scrollTo({ top: offset - element.clientHeight / 2 });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [cursor]);

  function deleteSelected(): void {
    const next = deleteSubtree(study);
    setDeletion({ before: study, result: next.tree });
    onChange({ ...study, ...next });
  }

  function renderLine(startId: number): ReactElement[] {
    return getLine(tree, startId).map((id) => {
      const { edge, comment, position } = getNode(tree, id);
      const parent = edge && getNode(tree, edge.parent);
      const side = edge && 'side' in edge.action ? edge.action.side : undefined;
      const { round } = position.state;
      return (
        <Fragment key={id}>
          <button
            data-side={side}
            data-edit={(edge && edge.action.type !== 'move') || undefined}
            aria-current={id === cursor ? 'step' : undefined}
            onClick={() => onChange({ ...study, cursor: id })}
          >
            {side && <SideMark side={side} />}
            {side && <span className="visually-hidden">{getSideName(t, side)} </span>}
            {formatNode(t, tree, id)}
          </button>
          {comment && <p className="analysis-comment">{comment}</p>}
          {id !== startId &&
            parent?.children.slice(1).map((sibling) => (
              <div key={sibling} className="analysis-line">
                {renderLine(sibling)}
              </div>
            ))}
          {parent && round > parent.position.state.round && (
            <h3>{t('analysis.variations.round', { round })}</h3>
          )}
        </Fragment>
      );
    });
  }

  return (
    <section className="analysis-variations" aria-label={t('analysis.tab.variations')}>
      <div ref={list} className="analysis-line analysis-variations__tree">
        {renderLine(ROOT_ID)}
        {getNode(tree, ROOT_ID).children.length === 0 && (
          <p className="hint">{t('analysis.variations.empty')}</p>
        )}
      </div>
      <div className="analysis-variations__tools">
        <textarea
          className="input"
          rows={1}
          maxLength={MAX_ANALYSIS_COMMENT_LENGTH}
          aria-label={t('analysis.comment')}
          placeholder={t('analysis.comment')}
          value={getNode(tree, cursor).comment}
          onChange={({ target }) =>
            onChange({ ...study, tree: updateNode(tree, cursor, { comment: target.value }) })
          }
        />
        <button
          className="button button--icon"
          aria-label={t('analysis.variations.promote')}
          title={t('analysis.variations.promote')}
          disabled={getLine(tree, ROOT_ID).includes(cursor)}
          onClick={() => onChange({ ...study, tree: promoteLine(tree, cursor) })}
        >
          <Icon name="upload" />
        </button>
        <button
          className="button button--icon"
          aria-label={t('analysis.variations.delete')}
          title={t('analysis.variations.delete')}
          disabled={cursor === ROOT_ID}
          onClick={deleteSelected}
        >
          <Icon name="trash" />
        </button>
      </div>
      {deletion?.result === tree && (
        <button className="button" onClick={() => onChange(deletion.before)}>
          {t('analysis.variations.undo')}
        </button>
      )}
    </section>
  );
}
