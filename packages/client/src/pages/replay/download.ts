import { writeReplay, type Replay } from '@evr/protocol';
import { downloadFile } from '../../base/browser/download.ts';

export function downloadReplay(replay: Replay): void {
  downloadFile(`empire-vs-rebellion-${replay.id.replace(/\W/g, '').slice(0, 32)}.json`, writeReplay(replay));
}
