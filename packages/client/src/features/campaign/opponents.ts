/** The campaign's opponents. Both sides share the same styles, with different names and portraits. */
import type { Style } from '@evr/bots/campaign';
import type { BySide, Side } from '@evr/game';
import type { Translate } from '../../base/i18n/useT.ts';

/** Each id selects a portrait file and the opponent's messages. */
const OPPONENTS = {
  reckless: { empire: 'trooper', rebels: 'wicket' },
  timid: { empire: 'piett', rebels: 'droids' },
  drilled: { empire: 'veers', rebels: 'derlin' },
  attacker: { empire: 'pilot', rebels: 'wedge' },
  hoarder: { empire: 'jabba', rebels: 'ackbar' },
  bluffer: { empire: 'greedo', rebels: 'lando' },
  scout: { empire: 'probe', rebels: 'obiwan' },
  spender: { empire: 'boba', rebels: 'han' },
  jammer: { empire: 'ig88', rebels: 'chewbacca' },
  spy: { empire: 'tarkin', rebels: 'leia' },
  reader: { empire: 'vader', rebels: 'luke' },
  master: { empire: 'palpatine', rebels: 'yoda' },
} as const satisfies Record<Style, BySide<string>>;

type OpponentId = (typeof OPPONENTS)[Style][Side];

/** `botSide` is the side that the opponent plays. */
export const getOpponentId = (botSide: Side, style: Style): OpponentId => OPPONENTS[style][botSide];

export const getOpponentName = (t: Translate, botSide: Side, style: Style): string =>
  t(`opponent.${getOpponentId(botSide, style)}`);

/** `side` is the side that the player plays. */
export const getCampaignPath = (side: Side, style?: Style): string =>
  `/campaign/${side}${style ? `/${style}` : ''}`;
