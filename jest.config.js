import { availableParallelism } from 'node:os';

export default {
  roots: ['packages', 'tests', 'tools'],
  testMatch: ['**/*.test.{ts,tsx}'],
  transform: {
    '\\.tsx?$': ['@swc/jest', { jsc: { target: 'esnext', transform: { react: { runtime: 'automatic' } } } }],
  },
  moduleNameMapper: { '\\.css$': '<rootDir>/tools/jest/empty-module.cjs' },
  runtime: './tools/jest/runtime.cjs',
  testEnvironment: './tools/jest/environment.js',
  testSequencer: './tools/jest/sequencer.js',
  // Tests often wait for timers and other processes, so two cores need three workers to stay busy.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  testTimeout: 120_000,
};
