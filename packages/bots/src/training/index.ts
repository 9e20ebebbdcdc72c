export { createExploiterPair } from '../agents/exploiter.ts';
export { packModel } from '../network/model.ts';
export { trainModel } from './train.ts';
