/** Node.js requires this import attribute, and a bundler removes it only from a static import. */
export { default } from './weights.json' with { type: 'json' };
