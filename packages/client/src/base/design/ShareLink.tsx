import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Icon } from '../art/Icon.tsx';
import { copyInputValue } from '../browser/clipboard.ts';
import { useT } from '../i18n/useT.ts';

const COPIED_MS = 2500;

interface ShareLinkProps {
  url: string;
  label: string;
  /** Text passed to `navigator.share` with `url`. */
  message: string;
  /** If set, `message` is copied together with `url`, and this is the copy button's label. */
  copyMessage?: string;
  primary?: boolean;
}

export function ShareLink({ url, label, message, copyMessage, primary }: ShareLinkProps): ReactElement {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  const copyLink = (): void => void (field.current && copyInputValue(field.current).then(setCopied));
  // `navigator.share` rejects when the user dismisses the share sheet, which is not an error.
  const shareLink = (): void =>
    void navigator.share({ title: t('app.name'), text: message, url }).catch(() => undefined);

  return (
    <div className="stack">
      <label className="field">
        {label}
        <input
          ref={field}
          readOnly
          value={copyMessage ? `${message} ${url}` : url}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <div className="actions">
        <button className={`button ${primary ? 'button--primary' : ''}`} onClick={copyLink}>
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? t('share.copied') : (copyMessage ?? t('share.copy'))}
        </button>
        {'share' in navigator && (
          <button className="button" onClick={shareLink}>
            <Icon name="share" />
            {t('share.share')}
          </button>
        )}
      </div>
      <p role="status" className={copied === false ? 'hint' : 'visually-hidden'}>
        {copied !== null && t(copied ? 'share.copied' : 'share.copyByHand')}
      </p>
    </div>
  );
}
