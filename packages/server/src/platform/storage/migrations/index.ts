/** Migrations run in the order of these export names. Released migrations are never changed. */
export { matchesMigration as migration001 } from './001-matches.ts';
export { accountsMigration as migration002 } from './002-accounts.ts';
export { patchesMigration as migration003 } from './003-patches.ts';
export { jobsMigration as migration004 } from './004-jobs.ts';
export { progressMigration as migration005 } from './005-progress.ts';
export { tournamentsMigration as migration006 } from './006-tournaments.ts';
export { archivesMigration as migration007 } from './007-archives.ts';
export { readMarksMigration as migration008 } from './008-read-marks.ts';
export { notificationsMigration as migration009 } from './009-notifications.ts';
export { operatorMigration as migration010 } from './010-operator.ts';
export { peopleMigration as migration011 } from './011-people.ts';
export { createMatchBackfillSteps as migration012 } from './012-match-backfill.ts';
export { createIdentitySteps as migration013 } from './013-identity.ts';
export { createDeliverySteps as migration014 } from './014-deliveries.ts';
export { createRestoreSteps as migration015 } from './015-restores.ts';
export { createVisitorSteps as migration016 } from './016-visitors.ts';
export { createNoteAndVacationSteps as migration017 } from './017-notes-and-vacations.ts';
