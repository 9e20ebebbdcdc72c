import { reviewMatch, type Finding, type MatchRecord } from '@evr/bots/coach';
import { loadModel } from '@evr/bots/master';
import { expose } from 'comlink';

const api = {
  async reviewMatch(record: MatchRecord, onFinding: (finding: Finding) => unknown): Promise<void> {
    for (const finding of reviewMatch(await loadModel(), record)) await onFinding(finding);
  },
};
export type ReviewApi = typeof api;
expose(api);
