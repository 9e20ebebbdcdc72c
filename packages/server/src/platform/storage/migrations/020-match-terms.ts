/** The defaults are the terms that every search and challenge had before. */
export const createMatchTermsSteps = (): string[] => [
  `alter table seeks add column clock text not null default 'quick'`,
  `alter table seeks add column target_vp integer not null default 7`,
  `alter table challenges add column target_vp integer not null default 7`,
];
