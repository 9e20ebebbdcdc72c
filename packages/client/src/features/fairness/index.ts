export { auditDeviceReplay, auditReplay, type Audit } from './audit.ts';
export { AuditReport } from './AuditReport.tsx';
export { loadWitness } from './witness-store.ts';
export { getOrCreateEntropy, recordEvents, recordMatchSnapshot } from './witness.ts';
export { LazyFairnessBadge } from './LazyFairnessBadge.ts';
