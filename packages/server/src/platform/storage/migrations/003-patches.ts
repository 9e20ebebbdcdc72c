export const patchesMigration = (): string[] => [
  'alter table entries add column patch text',
  // From here on a wake time allows for a clock that is yet to start. Waking these matches gives them such a one.
  `update matches set wake_at = 0 where status = 'running' and clock = 'quick'`,
];
