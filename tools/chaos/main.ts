import path from 'node:path';
import { readPlans, USAGE, type Plan } from './plans.ts';
import { formatReport, hasPassed } from './report.ts';
import { runChaos } from './run.ts';

async function runPlan(plan: Plan): Promise<boolean> {
  const heading = `Nodes: ${plan.nodes}. Matches at once: ${plan.matches}. Seed: ${plan.seed}.`;
  const store = plan.nodes > 1 ? 'PostgreSQL' : 'SQLite';
  const logProgress = (line: string): void =>
    console.error(`${store}, ${Math.round(process.uptime())} s: ${line}`);
  logProgress(heading);
  const report = await runChaos(path.resolve(import.meta.dirname, '../../dist/cli.js'), plan, logProgress);
  console.log([heading, ...formatReport(report)].join('\n'));
  return hasPassed(report);
}

// `process.exit` runs the exit handlers that stop the servers; a signal's default action does not.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

try {
  const plans = readPlans();
  if (plans.length === 0) console.log(USAGE);
  process.exit((await Promise.all(plans.map(runPlan))).every(Boolean) ? 0 : 1);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
