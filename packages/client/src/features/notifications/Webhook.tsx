import type { NotificationSettings, DeliveryTest } from '@evr/protocol';
import { useState, type FormEvent, type ReactElement } from 'react';
import { callApi, getErrorCode } from '../../api/index.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { Field } from '../../shell/forms/fields.tsx';
import { useAction } from '../../shell/session/useAction.ts';

/** An account's own Discord or Slack channel. */
export function Webhook({
  settings: { webhook, failures },
}: {
  settings: NotificationSettings;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const failure = failures.find(({ channel }) => channel === 'webhook');
  const [outcome, setOutcome] = useState<DeliveryTest['result'] | 'badAddress' | null>(null);
  const { run, busy, error } = useAction();

  async function saveWebhook(url: string): Promise<void> {
    setOutcome(null);
    try {
      await callApi('PUT /me/webhook', { body: { url, language } });
    } catch (cause) {
      if (getErrorCode(cause) !== 'malformed') throw cause;
      setOutcome('badAddress');
    }
  }

  function handleSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const url = String(new FormData(event.currentTarget).get('url')).trim();
    run(() => saveWebhook(url));
  }

  async function removeWebhook(): Promise<void> {
    setOutcome(null);
    await callApi('DELETE /me/webhook');
  }

  async function testWebhook(): Promise<void> {
    setOutcome(null);
    setOutcome((await callApi('POST /me/webhook/test')).result);
  }

  return (
    <section className="notify-section stack">
      <h3>{t('notifications.webhook')}</h3>
      {failure && !outcome && (
        <ErrorMessage text={t(`notifications.failure.${failure.result}`, { host: failure.name })} />
      )}
      {webhook ? (
        <>
          <p>{t('notifications.webhook.saved', webhook)}</p>
          <div className="actions">
            <button className="button" aria-disabled={busy} onClick={() => run(testWebhook)}>
              {t('notifications.webhook.test')}
            </button>
            <button className="button button--quiet" aria-disabled={busy} onClick={() => run(removeWebhook)}>
              {t('notifications.webhook.remove')}
            </button>
          </div>
        </>
      ) : (
        <form className="stack" onSubmit={handleSubmit}>
          <Field
            label={t('notifications.webhook.address')}
            hint={t('notifications.webhook.hint')}
            name="url"
            inputMode="url"
            autoComplete="off"
          />
          <button className="button" aria-disabled={busy}>
            {t('notifications.webhook.save')}
          </button>
        </form>
      )}
      <p className={outcome === 'delivered' ? 'hint' : 'visually-hidden'} role="status">
        {outcome === 'delivered' && t('notifications.outcome.delivered')}
      </p>
      <ErrorMessage
        text={error ?? (outcome && outcome !== 'delivered' ? t(`notifications.outcome.${outcome}`) : null)}
      />
    </section>
  );
}
