import type { Tournament } from '@evr/protocol';
import { callApi } from '../../../api/index.ts';

export interface TournamentProps {
  tournament: Tournament;
}

type CommandName = 'join' | 'leave' | 'start' | 'pause' | 'resume' | 'next' | 'cancel' | 'clock' | 'takedown';

export const sendCommand = (
  { tournament: { id } }: TournamentProps,
  name: CommandName,
): Promise<Tournament> => callApi(`POST /tournaments/:id/${name}`, { params: { id } }, { guest: true });

/** The props of a form in `ManageDialog`. */
export type TaskProps = TournamentProps & { onClose: () => void };
