import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { readStorageItem, writeStorageItem } from '../../base/browser/storage.ts';
import {
  createDefaultSetup,
  createStudy,
  decodeLinkCode,
  encodeLinkCode,
  getAnalysisPath,
  parseStudy,
  serializeStudy,
  type LinkFailure,
  type Study,
} from '../../features/analysis/index.ts';

/** Debounces URL updates: Safari rejects more than 100 history changes in 30 seconds. */
const URL_UPDATE_DELAY_MS = 350;
/** Holds the URL's fragment, a newline and the newer study, until the URL has been updated. */
const PENDING_STUDY_KEY = 'evr.analysis.pending';

async function loadStudy(hash: string): Promise<Study | LinkFailure> {
  const [pendingHash, pendingJson] = readStorageItem(PENDING_STUDY_KEY)?.split('\n') ?? [];
  if (pendingJson && pendingHash === hash) return parseStudy(JSON.parse(pendingJson));
  if (!hash) return createStudy({ kind: 'setup', setup: createDefaultSetup() }, 'rebels');
  return decodeLinkCode(hash.slice(1)).then(parseStudy, () => 'damaged');
}

interface StudyState {
  /** Null while loading. */
  readonly study: Study | LinkFailure | null;
  readonly setStudy: (study: Study) => void;
  /** Opens `next` in a new history entry, so that Back returns to `previous`. */
  readonly pushStudy: (previous: Study, next: Study) => Promise<void>;
}

/** Keeps a study in the URL's fragment. */
export function useStudy(): StudyState {
  const [, navigate] = useLocation();
  const hash = useLocationProperty(() => location.hash);
  const [study, setStudy] = useState<StudyState['study']>(null);
  /** The fragment that `study` was loaded from or last saved to. */
  const ownHash = useRef<string | null>(null);

  useEffect(() => {
    if (hash === ownHash.current) return;
    let isCurrent = true;
    ownHash.current = null;
    setStudy(null);
    void loadStudy(hash).then((loaded) => {
      if (!isCurrent) return;
      ownHash.current = hash;
      setStudy(loaded);
    });
    return () => void (isCurrent = false);
  }, [hash]);

  useEffect(() => {
    if (!study || typeof study === 'string') return;
    let isCurrent = true;
    const link = serializeStudy(study);
    writeStorageItem(PENDING_STUDY_KEY, `${ownHash.current}\n${JSON.stringify(link)}`);
    async function updateUrl(): Promise<void> {
      const code = await encodeLinkCode(link);
      if (!isCurrent || location.hash !== ownHash.current) return;
      ownHash.current = `#${code}`;
      navigate(`/analysis#${code}`, { replace: true });
      writeStorageItem(PENDING_STUDY_KEY, null);
    }
    const timer = setTimeout(() => void updateUrl(), URL_UPDATE_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [study, navigate]);

  async function pushStudy(previous: Study, next: Study): Promise<void> {
    const previousPath = await getAnalysisPath(serializeStudy(previous));
    const nextPath = await getAnalysisPath(serializeStudy(next));
    writeStorageItem(PENDING_STUDY_KEY, null);
    navigate(previousPath, { replace: true });
    navigate(nextPath);
    ownHash.current = location.hash;
    setStudy(next);
  }

  return { study, setStudy, pushStudy };
}
