export type { AdviceRequest, AdviceResponse } from './advice-types.ts';
export { formatAdvice } from './format-advice.ts';
export { useAdvisor, type Advisor } from './useAdvisor.ts';
