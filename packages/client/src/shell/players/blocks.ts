import type { BlockList, Seat } from '@evr/protocol';
import { callApi, setApiData, useApiQuery, useUser } from '../../api/index.ts';

const NO_USERS: readonly Seat[] = [];

const storeBlocks = (list: BlockList): void => setApiData('GET /me/blocks', list);

export const addBlock = ({ id }: Pick<Seat, 'id'>): Promise<void> =>
  callApi('PUT /me/blocks/:id', { params: { id: id ?? '' } }, { guest: true }).then(storeBlocks);

export const removeBlock = ({ id }: Pick<Seat, 'id'>): Promise<void> =>
  callApi('DELETE /me/blocks/:id', { params: { id: id ?? '' } }).then(storeBlocks);

/** The blocked users in the cache, with no request. That suffices to hide lines that were received before a block. */
export const useKnownBlocks = (): readonly Seat[] =>
  useApiQuery('GET /me/blocks', {}, { enabled: false }).data?.users ?? NO_USERS;

/** All users whom the user has blocked. */
export const useBlocks = (): readonly Seat[] =>
  useApiQuery('GET /me/blocks', {}, { enabled: useUser() !== null }).data?.users ?? NO_USERS;
