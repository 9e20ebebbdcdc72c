await import('./build.ts');
await import(import.meta.resolve('#cli'));
