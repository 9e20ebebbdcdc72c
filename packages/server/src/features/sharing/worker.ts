/**
 * The worker thread of `PreviewImageRenderer`. The bundle embeds resvg and the fonts, so the host needs neither
 * installed.
 */
import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import workerpool from 'workerpool';
import { resolveSubpath } from '../../platform/subpath.ts';

const readAsset = (specifier: `#${string}`): Buffer => readFileSync(resolveSubpath(specifier));

const ready = initWasm(readAsset('#resvg.wasm'));
const fontBuffers = [readAsset('#display-font'), readAsset('#body-font')];

async function renderPng(svg: string): Promise<Uint8Array> {
  await ready;
  const resvg = new Resvg(svg, { font: { fontBuffers } });
  const image = resvg.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    resvg.free();
  }
}

workerpool.worker({ draw: renderPng });
