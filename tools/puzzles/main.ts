import { runPuzzles } from './command.ts';

process.exitCode = runPuzzles(process.argv.slice(2), console.log);
