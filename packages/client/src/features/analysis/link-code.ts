/** Encodes a link's content for a URL fragment. The zlib checksum detects a truncated or altered code. */
import type { AnalysisLink } from '@evr/protocol';
import { fromBase64any, toBase64url } from '@exodus/bytes/base64.js';

export async function encodeLinkCode(link: AnalysisLink): Promise<string> {
  const stream = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Returns the unvalidated content. Rejects if `code` is damaged. */
export async function decodeLinkCode(code: string): Promise<unknown> {
  const bytes = new Uint8Array(fromBase64any(code));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

export const getAnalysisPath = async (link: AnalysisLink): Promise<string> =>
  `/analysis#${await encodeLinkCode(link)}`;
