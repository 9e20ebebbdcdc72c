import type { Config } from '../../platform/config.ts';
import { checkAddress } from './address.ts';
import { checkDatabase, checkRedis } from './databases.ts';
import { checkBackups, checkDisk } from './directories.ts';
import { unwrapError, createFixFinding, type Finding } from './finding.ts';

const CHECKS: Record<string, (config: Config) => Finding[] | Promise<Finding[]>> = {
  Address: checkAddress,
  Disk: checkDisk,
  Database: checkDatabase,
  Redis: checkRedis,
  Backups: checkBackups,
};

/** Runs read-only checks on the configuration, and prints advice for each problem. */
export async function runDoctor(config: Config): Promise<void> {
  let problemCount = 0;
  for (const [subject, check] of Object.entries(CHECKS)) {
    let findings: Finding[];
    try {
      findings = await check(config);
    } catch (error) {
      findings = [
        createFixFinding(
          `Cannot check this: ${unwrapError(error).message}`,
          'Run doctor as the user of the server.',
        ),
      ];
    }
    for (const finding of findings) {
      const label = `${finding.level === 'fix' ? 'FIX' : finding.level}`.padEnd(6) + subject.padEnd(10);
      console.log(label + finding.fact);
      if (finding.level !== 'ok') console.log(' '.repeat(label.length) + finding.advice);
      if (finding.level === 'fix') problemCount++;
    }
  }
  console.log(problemCount === 0 ? '\nNothing to fix.' : `\n${problemCount} to fix.`);
  if (problemCount > 0) process.exitCode = 1;
}
