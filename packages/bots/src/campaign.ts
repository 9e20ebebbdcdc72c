/** Re-exports only, so that a page that needs `STYLES` does not bundle the agents. */
export * from './agents/campaign.ts';
export * from './agents/styles.ts';
