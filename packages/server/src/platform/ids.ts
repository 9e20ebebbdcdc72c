import { customAlphabet } from 'nanoid';

/** Returns an id with 71 random bits. A private match is protected only by its id being unguessable. */
export const generateId: () => string = customAlphabet(
  '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  12,
);
