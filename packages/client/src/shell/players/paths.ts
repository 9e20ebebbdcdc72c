export const getProfilePath = (name: string): string => `/u/${encodeURIComponent(name)}`;

/** The path of the sign-in page, which redirects to `next` afterwards. */
export const getSignInPath = (next: string): string => `/account?next=${encodeURIComponent(next)}`;

/** Like `getSignInPath`, but preselects sign-in instead of registration. */
export const getReturningUserPath = (next: string): string => `${getSignInPath(next)}&returning`;
