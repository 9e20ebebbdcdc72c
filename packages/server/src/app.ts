/** Composition root: builds one node's platform, match services and features. */
import type { Logger } from 'pino';
import { createAccountsFeature } from './features/accounts/index.ts';
import { createBotsFeature } from './features/bots/index.ts';
import { createBroadcastFeature } from './features/broadcast/index.ts';
import { createCallsFeature } from './features/calls/index.ts';
import { createCardsFeature } from './features/cards/index.ts';
import { createChatFeature } from './features/chat/index.ts';
import { createDevicesFeature } from './features/devices/index.ts';
import type { Feature } from './features/feature.ts';
import { createGuestsFeature } from './features/guests/index.ts';
import { createInboxFeature } from './features/inbox/index.ts';
import { createLiveFeature } from './features/live/index.ts';
import { createLobbyFeature } from './features/lobby/index.ts';
import { createModerationFeature, recordTakedown } from './features/moderation/index.ts';
import { createNotesFeature } from './features/notes/index.ts';
import { createNotificationsFeature } from './features/notifications/index.ts';
import { createOperatorFeature } from './features/operator/index.ts';
import { createOrdersFeature } from './features/orders/index.ts';
import { createPairingFeature } from './features/pairing/index.ts';
import { createPeopleFeature } from './features/people/index.ts';
import { createMatchResponse, createPlayFeature } from './features/play/index.ts';
import { createProgressFeature } from './features/progress/index.ts';
import { createRatingsFeature } from './features/ratings/index.ts';
import { createSeriesFeature } from './features/series/index.ts';
import { createSharingFeature } from './features/sharing/index.ts';
import { createTournamentsFeature } from './features/tournaments/index.ts';
import { createVacationsFeature } from './features/vacations/index.ts';
import { installFeature, installServices } from './install.ts';
import { createMatchServices } from './match/match-services.ts';
import type { Config } from './platform/config.ts';
import { createPlatform } from './platform/platform.ts';
import type { Storage } from './platform/storage/storage.ts';

/** What the transports, the CLI and tests use of a node. */
export type AppContext = ReturnType<typeof createApp>;

/** Features are installed in dependency order. User data is erased in the reverse order. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `AppContext` is inferred from it.
export function createApp(config: Config, storage: Storage, log: Logger) {
  const services = createMatchServices(createPlatform(config, storage, log));
  installServices(services);

  const features: Feature[] = [];
  function install<Module extends Feature>(feature: Module): Module {
    installFeature(services, feature);
    features.push(feature);
    return feature;
  }

  install(createGuestsFeature(services));

  const { broadcaster, longPolls } = install(createLiveFeature(services));
  install(createLobbyFeature(services));
  install(createCardsFeature());

  const { inboxes } = install(createInboxFeature(services));
  const { chat } = install(createChatFeature({ ...services, broadcaster }));
  install(createPlayFeature({ ...services, broadcaster, longPolls, chat }));
  install(createOrdersFeature({ ...services, createResponse: createMatchResponse.bind(null, services) }));
  const { bots } = install(createBotsFeature(services));

  install(createAccountsFeature(services));
  install(createPeopleFeature(services));
  install(createRatingsFeature(services));

  const { queue } = install(createPairingFeature(services));
  install(createCallsFeature(services));
  install(createSeriesFeature(services));
  install(createTournamentsFeature({ ...services, recordTakedown }));
  install(createBroadcastFeature(services));
  const { previewRenderer } = install(createSharingFeature());

  install(createModerationFeature(services));
  install(createOperatorFeature(services));
  install(createProgressFeature(services));
  install(createNotesFeature(services));
  install(createVacationsFeature(services));

  install(createNotificationsFeature({ ...services, broadcaster }));

  install(createDevicesFeature(services));

  for (const { inbox } of features) if (inbox) inboxes.addSource(inbox);
  return { ...services, features, broadcaster, longPolls, bots, inboxes, queue, previewRenderer };
}
