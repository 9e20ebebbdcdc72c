/** A message for one user, sent to each of their sockets. */
export type Notice =
  /** The user's name, rating or permissions have changed: refetch `/api/me`. */
  | { type: 'user' }
  /** This socket's token has been revoked, and the socket is about to close. */
  | { type: 'signedOut'; reason?: 'closed' }
  /** A turn, a line of chat, an offer or anything else in `/api/me/inbox` has changed. */
  | { type: 'inbox' }
  /** The user has replaced their standing orders in a match: refetch `/api/matches/:id/orders`. */
  | { type: 'orders' }
  /** The site's announcement or meeting has changed: refetch `/api/site`. Every socket gets it. */
  | { type: 'site' }
  /** One of the user's matches has started or ended. */
  | { type: 'matches' }
  /** The user's search for an opponent has started or ended: refetch `/api/pairing`. */
  | { type: 'pairing' }
  /** A challenge to or from the user has changed: refetch `/api/challenges`. */
  | { type: 'challenges' }
  /** A friendship has changed, or a friend's presence or match: refetch `/api/me/friends`. */
  | { type: 'friends' };
