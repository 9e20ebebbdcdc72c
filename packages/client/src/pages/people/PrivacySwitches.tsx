import type { ReactElement } from 'react';
import { useSwitches } from '../../shell/forms/useSwitches.ts';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { callApi, useApiQuery } from '../../api/index.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';

const SWITCHES = ['hidePresence', 'friendsOnly'] as const;

export function PrivacySwitches(): ReactElement {
  const t = useT();
  const query = useApiQuery('GET /me/preferences');
  const { changes, setSwitch, error } = useSwitches<(typeof SWITCHES)[number]>((body) =>
    callApi('PATCH /me/preferences', { body }),
  );

  return (
    <section className="panel people-list">
      <h2>{t('people.privacy')}</h2>
      {query.data ? (
        SWITCHES.map((name) => (
          <label key={name} className="check">
            <input
              type="checkbox"
              checked={changes[name] ?? query.data?.[name]}
              onChange={(event) => setSwitch(name, event.target.checked)}
            />
            <span>
              {t(`people.${name}`)} <span className="hint">{t(`people.${name}.hint`)}</span>
            </span>
          </label>
        ))
      ) : (
        <QueryStatus query={query} />
      )}
      <ErrorMessage text={error} />
    </section>
  );
}
