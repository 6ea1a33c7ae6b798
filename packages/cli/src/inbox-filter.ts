import { type EventState, eventStates, type InboxFilter } from '@hookonce/core';
import { need, type Values } from './command.ts';
import { parseDuration } from './duration.ts';

export const filterHelp = `A FILTER is one or more of these. An event must match them all.
  --state STATE       ${eventStates.join(', ')}
  --type TYPE         A type, or a family such as 'invoice.*'
  --tenant TENANT     Also goes with an ID, for a receiver that has tenants
  --group GROUP       By default, an event's group is its tenant
  --key KEY           An order key
  --since TIME        Received since then: 2026-11-03T09:15Z, or 30m, 2h or 7d ago
  --until TIME        Received before then
  --error TEXT        Text in the last error
  --search TEXT       Text in the id or the payload`;

const text = { type: 'string' } as const;
export const filterFlags = {
  ...{ state: text, type: text, tenant: text, group: text, since: text, until: text },
  ...{ key: text, error: text, search: text },
};

/** With only the keys that were given. */
export function filterOf(values: Values<typeof filterFlags>): InboxFilter {
  const state = values.state?.toLowerCase() as EventState | undefined;
  need(state === undefined || eventStates.includes(state), `--state takes one of ${eventStates.join(', ')}.`);
  const all = {
    ...values,
    state,
    since: timeOf('--since', values.since),
    until: timeOf('--until', values.until),
  };
  return Object.fromEntries(
    Object.entries(all).filter(([key, value]) => key in filterFlags && value !== undefined),
  );
}

function timeOf(flag: string, given: string | undefined): string | number | undefined {
  if (given === undefined || /^\d{4}-\d\d-\d\d/.test(given)) return given;
  const ageMs = parseDuration(given);
  need(
    ageMs !== undefined,
    `${flag} takes a time such as 2026-11-03T09:15Z, or an age such as 30m, 2h or 7d.`,
  );
  return Date.now() - ageMs;
}
