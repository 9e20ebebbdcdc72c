import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { compileEagerly } from './tooling/compile-eagerly.ts';
import { createMessagesPlugin } from './tooling/messages.ts';
import { precompress } from './tooling/precompress.ts';
import { writeServiceWorker } from './tooling/service-worker.ts';
import { websocketOnly } from './tooling/websocket-only.ts';

/** Matches modules by the end of their path, without the extension. */
const matchModules = (...names: string[]): RegExp => new RegExp(`[\\\\/](${names.join('|')})\\.tsx?$`);

/**
 * A group takes the modules that it matches and their dependencies, except those of earlier groups. Automatic chunking
 * splits the rest. On its own it needs 60 requests for a match, mostly for tiny files that compress poorly.
 */
const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'shell',
    // The entry, and what home shares with a match.
    test: matchModules(
      ...[
        'main',
        'Page',
        'PlayComputer',
        'PlayingAs',
        'SeatMark',
        'SideMark',
        'NameLink',
        'Optional',
        'ErrorMessage',
      ],
      ...[
        'useAction',
        'useElapsed',
        'tap-guard',
        'format-settings',
        'i18n.time',
        'game.src.types',
        'lobby.requests',
        'useGoToMatch',
        'device-matches.paths',
        'useSecondMatchWarning',
        'match-length.estimate',
        'format-estimate',
        'game.src.state',
        'useUnreachable',
        'ReloadButton',
        'DialogButton',
      ],
    ),
  },
  { name: 'dialog', test: matchModules('Dialog') },
  { name: 'opponent-portrait', test: matchModules('OpponentPortrait', 'campaign.styles') },
  { name: 'home', test: matchModules('HomePage') },
  { name: 'next-steps', test: matchModules('home.NextSteps') },
  { name: 'inbox', test: matchModules('EntryList') },
  { name: 'card-frames', test: matchModules('CardBack', 'CardLayout', 'PortraitPicture', 'leaders') },
  { name: 'rules', test: matchModules('knowledge.advance', 'rules.legal', 'rules.verdict', 'random.stream') },
  { name: 'match', test: matchModules('MatchPage') },
  { name: 'cards', test: matchModules('ResourceCard', 'StrategyCard', 'EventCard') },
  { name: 'table', test: matchModules('Table', 'ReferenceDialog') },
  { name: 'engine', test: /boardgame.definition\.ts$|boardgame\.io.dist.esm.initialize/ },
  { name: 'live-match', test: matchModules('LiveMatch') },
];

const finishBuild: Plugin = {
  name: 'finish-build',
  async writeBundle({ dir }) {
    if (!dir) return;
    await writeServiceWorker(dir);
    await precompress(dir);
  },
};

export default defineConfig({
  root: import.meta.dirname,
  // Every URL is relative to the page's <base>, which the server sets, so one build serves any sub-path.
  base: './',
  // npm installs one copy for each workspace, because a transitive dependency hoists an older major version.
  resolve: { dedupe: ['@noble/hashes'] },
  plugins: [react(), createMessagesPlugin(), websocketOnly, compileEagerly, finishBuild],
  // Code splitting in a worker, which keeps the master's weights in a separate chunk, requires ES modules.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs for fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The network weights are one chunk, which only the bots and the coach load.
    chunkSizeWarningLimit: 1_200,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNK_GROUPS },
      },
    },
  },
});
