import { MAX_SEASON_TOURNAMENTS, MAX_TOURNAMENT_NAME_LENGTH, type Season } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, overrideErrorTexts } from '../../../api/index.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { Form } from '../../../shell/forms/Form.tsx';

export function SeasonSettings({ season, onClose }: { season: Season; onClose: () => void }): ReactElement {
  const t = useT();
  const saveSettings = (getField: (name: string) => string): Promise<void> =>
    callApi('PATCH /seasons/:id', {
      params: { id: season.id },
      body: {
        name: getField('name'),
        bestCount: Number(getField('bestCount')) || null,
        finished: getField('finished') !== '',
      },
    }).then(onClose, overrideErrorTexts({ notFinished: t('season.error.unfinished') }));
  return (
    <Dialog title={t('season.settings')} onClose={onClose}>
      <Form submit={t('tournament.webhook.save')} onSubmit={saveSettings}>
        <label className="field">
          {t('season.name')}
          <input
            name="name"
            required
            dir="auto"
            maxLength={MAX_TOURNAMENT_NAME_LENGTH}
            defaultValue={season.name}
          />
        </label>
        <label className="field">
          {t('season.bestCount')}
          <input
            name="bestCount"
            type="number"
            min={1}
            max={MAX_SEASON_TOURNAMENTS}
            defaultValue={season.bestCount ?? ''}
          />
          <span className="hint">{t('season.bestCount.hint')}</span>
        </label>
        <label className="check">
          <input type="checkbox" name="finished" defaultChecked={season.finished} />
          {t('season.finish')}
        </label>
      </Form>
    </Dialog>
  );
}
