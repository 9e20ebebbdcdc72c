import { createContext, useContext } from 'react';

/**
 * False during the first render of a table or a dialog. Illustrations are two thirds of their DOM nodes and no input
 * depends on them, so they are deferred to the next frame.
 */
export const ArtEnabledContext = createContext(true);

export const useArtEnabled = (): boolean => useContext(ArtEnabledContext);
