import { type Health, type HealthOptions, openInbox, type Store } from '@hookonce/core';
import { CliError, type ExitCode, exitCodes, need } from './command.ts';
import { parseDuration } from './duration.ts';
import { indented, type Output, timeOf } from './output.ts';

export function durationOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const ms = parseDuration(text);
  need(ms !== undefined, `${flag} takes a time with its unit, such as 90s, 30m, 6h or 2d.`);
  return ms;
}

export async function health(
  store: Store,
  names: string[],
  options: HealthOptions,
  out: Output,
): Promise<ExitCode> {
  if (names.length === 0 && options.silentAfterMs !== undefined) {
    throw new CliError('not_found', 'No receiver has had a delivery here.');
  }
  const rows: (Health & { name: string })[] = [];
  for (const name of names) rows.push({ name, ...(await openInbox(store, name).health(options)) });
  const ok = rows.every((row) => row.ok);
  const problems = rows.flatMap(({ name, problems }) =>
    problems.map((found) => ({ receiver: name, ...found })),
  );
  out.result({ ok, problems }, () => (rows.length === 0 ? ['No events.'] : rows.flatMap(describe)));
  return ok ? exitCodes.ok : exitCodes.no;
}

function describe({ name, ok, problems }: Health & { name: string }): string[] {
  if (ok) return [`${name}: ok`];
  return problems.flatMap(({ code, since, message }) => [
    `${name}: ${code} since ${timeOf(since)}`,
    ...indented(message),
  ]);
}
