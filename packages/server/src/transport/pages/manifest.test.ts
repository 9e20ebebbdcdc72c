import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createTempDirectory, startNode } from '../../testing/node.ts';

const CLIENT = path.resolve(__dirname, '../../../../client');

test.each([
  [{}, 'Empire vs. Rebellion', 'Empire vs. Rebellion'],
  [{ SITE_NAME: '<Ess> $& "Kung"' }, '<Ess> $& "Kung"', '&lt;Ess&gt; $&amp; &quot;Kung&quot;'],
])("with %j, the manifest and the page's title name the site", async (env, name, title) => {
  const dist = createTempDirectory();
  for (const file of ['index.html', 'public/manifest.webmanifest'])
    cpSync(path.join(CLIENT, file), path.join(dist, 'client', path.basename(file)));
  const node = await startNode(env, dist);
  try {
    const manifest = await fetch(`${node.url}/manifest.webmanifest`);
    expect(manifest.headers.get('content-type')).toMatch(/^application\/manifest\+json/);
    expect(await manifest.json()).toMatchObject({ name, start_url: './' });
    expect(await (await fetch(node.url)).text()).toContain(`<title>${title}</title>`);
  } finally {
    await node.stop();
    rmSync(dist, { recursive: true });
  }
});
