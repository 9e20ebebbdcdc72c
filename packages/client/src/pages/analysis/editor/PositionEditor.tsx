import { SIDES } from '@evr/game';
import type { PositionSetup } from '@evr/protocol';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { closeOnBack } from '../../../base/browser/back-button.ts';
import { getSideName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { findSetupProblems } from '../../../features/analysis/index.ts';
import { Page } from '../../../shell/layout/Page.tsx';
import { RoundEditor } from './RoundEditor.tsx';
import { SideEditor } from './SideEditor.tsx';
import './editor.css';

interface PositionEditorProps {
  setup: PositionSetup;
  onChange: (setup: PositionSetup) => void;
  onCancel: () => void;
  onSubmit: (setup: PositionSetup) => void;
}

/** The Back button cancels the editor, instead of leaving the analysis page. */
export function PositionEditor({ setup, onChange, onCancel, onSubmit }: PositionEditorProps): ReactElement {
  const t = useT();
  const problems = findSetupProblems(setup);
  const handleBack = useEffectEvent(onCancel);
  useEffect(() => closeOnBack(() => handleBack()), []);
  return (
    <Page title={t('analysis.editor')}>
      <div className="position-editor">
        <RoundEditor setup={setup} onChange={onChange} />
        {SIDES.map((side) => (
          <SideEditor
            key={side}
            side={side}
            owner={setup.sides[side]}
            isClash={setup.phase === 'clash'}
            onChange={(owner) => onChange({ ...setup, sides: { ...setup.sides, [side]: owner } })}
          />
        ))}
        <div className="panel position-editor__footer">
          {problems.length > 0 && (
            <div className="problem" role="alert">
              <strong>{t('analysis.editor.impossible')}</strong>
              {problems.map(({ code, side, count = 0, limit = 0 }) => (
                <p key={`${code}-${side}`}>
                  {t(`analysis.problem.${code}`, { side: side ? getSideName(t, side) : '', count, limit })}
                </p>
              ))}
            </div>
          )}
          <div className="actions">
            <button className="button" onClick={onCancel}>
              {t('app.cancel')}
            </button>
            <button
              className="button button--primary"
              disabled={problems.length > 0}
              onClick={() => onSubmit(setup)}
            >
              {t('analysis.open')}
            </button>
          </div>
        </div>
      </div>
    </Page>
  );
}
