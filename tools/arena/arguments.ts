import { TARGET_VPS, type MatchOptions } from '@evr/game';

export function parseIntegerOption(option: string, text: string, min: number): number {
  const number = /^\d{1,9}$/.test(text) ? Number(text) : NaN;
  if (!(number >= min)) throw new Error(`--${option} takes a whole number from ${min}, not "${text}".`);
  return number;
}

export function parseTargetVp(text: string): MatchOptions['targetVp'] {
  const targetVp = TARGET_VPS.find((value) => String(value) === text);
  if (!targetVp) throw new Error(`--target-vp takes one of ${TARGET_VPS.join(', ')}, not "${text}".`);
  return targetVp;
}

/** Runs `tool`. On an error, prints only its message and sets exit code 2. */
export async function runTool(tool: () => void | Promise<void>): Promise<void> {
  try {
    await tool();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 2;
  }
}

/** The CPU time that this process has used. */
export function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
