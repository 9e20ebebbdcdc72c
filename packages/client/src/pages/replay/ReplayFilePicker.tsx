import { MAX_REPLAY_BYTES, readReplay, type Replay } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Page } from '../../shell/layout/Page.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { formatLoadFailure, type LoadFailure, type LoadResult } from '../../features/replay-file/index.ts';
import './open-file.css';

async function readReplayFile(file: File): Promise<LoadResult> {
  if (file.size > MAX_REPLAY_BYTES) return { failure: { cause: 'tooLarge' } };
  try {
    return readReplay(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return { failure: { cause: 'unreadable' } };
  }
}

export function ReplayFilePicker({ onOpen }: { onOpen: (replay: Replay) => void }): ReactElement {
  const t = useT();
  const [failure, setFailure] = useState<LoadFailure | null>(null);

  async function openSelectedFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const loaded = await readReplayFile(file);
    // Resets the input, so that selecting the same file again fires `change`.
    input.value = '';
    if ('replay' in loaded) onOpen(loaded.replay);
    else setFailure(loaded.failure);
  }

  return (
    <Page title={t('replay.open.title')} narrow>
      <label className="replay-drop">
        <Icon name="upload" />
        <span className="button button--primary">{t('replay.open.choose')}</span>
        <span className="hint">{t('replay.open.text')}</span>
        <input type="file" onChange={(event) => void openSelectedFile(event.target)} />
      </label>
      <ErrorMessage text={failure && formatLoadFailure(t, failure)} />
      <Link className="button" href="/history">
        <Icon name="log" />
        {t('history.title')}
      </Link>
    </Page>
  );
}
