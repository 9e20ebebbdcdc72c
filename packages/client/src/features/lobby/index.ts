export { ClockPicker } from './ClockPicker.tsx';
export { formatSettings } from './format-settings.ts';
export { LazyCreateDialog } from './LazyCreateDialog.ts';
export { LevelPicker, useBotLevel } from './LevelPicker.tsx';
export { PlayComputer } from './PlayComputer.tsx';
export { listPlayers, LobbyList, type LobbyItem } from './LobbyList.tsx';
export { useLobby, usePagedRows, type LobbyState } from './useLobby.ts';
export { joinMatch, takeOrOpenSeat } from './requests.ts';
export { REUSED_STATE_KEY, useStartMatch } from './useStartMatch.ts';
