import {
  type EventState,
  type InboxAction,
  type InboxFilter,
  matchesType,
  type PauseScope,
} from '@hookonce/core';
import { CliError, type ExitCode, exitCodes, need } from './command.ts';
import { noSuchEvent, type Scope } from './inbox-read.ts';
import { loadSelection, saveSelection } from './inbox-selection.ts';
import { describePause, describeScope } from './inbox-summary.ts';
import { counted, shortened } from './output.ts';

const DONE = {
  retry: 'queued for the worker',
  discard: 'discarded',
  replay: 'queued to run again',
  erase: 'erased',
};

/** For what cannot be undone. */
const WARNINGS: Partial<Record<InboxAction, string>> = {
  discard: 'Discarded events never run.',
  replay: 'A replay repeats steps and transactions.',
  erase:
    'An erased payload is gone for good, and an unfinished event never runs. Its id, type, tenant and group are kept, and other receivers need their own erasure.',
};

export async function changeEach(scope: Scope, action: InboxAction, ids: string[]): Promise<ExitCode> {
  const { inbox, tenant, out } = scope;
  let changed = 0;
  const unchanged: { id: string; state: EventState | null }[] = [];
  for (const id of new Set(ids)) {
    if (await inbox[action](id, { tenant })) changed++;
    else {
      const event = await inbox.get(id, { tenant });
      unchanged.push({ id, state: event?.state ?? null });
      const reason = event
        ? `${id} is ${event.erased ? 'erased' : event.state}, so it was left as it is.`
        : noSuchEvent(id, tenant);
      out.note(`hookonce: ${reason}`);
    }
  }
  out.result({ changed, unchanged }, () => [`${counted(changed, 'event')} ${DONE[action]}.`]);
  if (changed > 0) await noteWhatFollows(scope, action);
  return unchanged.length === 0 ? exitCodes.ok : exitCodes.no;
}

export async function changeMatching(
  scope: Scope,
  action: InboxAction,
  filter: InboxFilter,
  given: { yes?: boolean | undefined; selection?: string | undefined },
): Promise<ExitCode> {
  const { inbox, out } = scope;
  const warning = WARNINGS[action];
  const { count, spared, selection } =
    given.selection === undefined
      ? await inbox.select(filter, { action })
      : { count: undefined, spared: 0, selection: await loadSelection(given.selection) };
  if (spared > 0) {
    out.note(
      `Leaving ${counted(spared, 'event')} where the text is only part of a longer word, id or address.`,
    );
  }
  if (warning && !given.yes) {
    need(count !== undefined, `${warning} Add --yes to ${action} the selected events.`);
    const { value } = await saveSelection(selection);
    const only = `With --selection ${value} as well, it leaves out any that match only after this count.`;
    throw new CliError('usage', `${warning} Add --yes to ${action} ${counted(count, 'event')}. ${only}`);
  }
  // It is said first, since a process that is killed says nothing more.
  const saved =
    action === 'replay' && count !== undefined && count > 1 ? await saveSelection(selection) : undefined;
  if (saved) out.note(`If this is interrupted, add --selection ${saved.value} to go on and repeat none.`);

  const changed = await inbox[`${action}All`](filter, {
    selection,
    onProgress(soFar, cursor) {
      if (cursor) out.progress(`${soFar}${count === undefined ? '' : ` of ${count}`} ${DONE[action]}`);
    },
  });
  await saved?.remove();
  out.progress('');
  out.result({ changed, unchanged: [] }, () => [`${counted(changed, 'event')} ${DONE[action]}.`]);
  if (count !== undefined && changed < count) {
    out.note(`${counted(count - changed, 'event')} had changed since the count, and stayed untouched.`);
  }
  if (changed > 0) await noteWhatFollows(scope, action);
  return exitCodes.ok;
}

/** What is easily assumed after an action, and is not so. */
async function noteWhatFollows({ inbox, inline, out }: Scope, action: InboxAction): Promise<void> {
  if (action === 'discard' || action === 'erase') return;
  if (inline)
    out.note('This receiver is inline and has no worker. They run at its next drain() or redelivery.');
  const pauses = await inbox.pauses();
  if (pauses.length > 0)
    out.note(`What is paused waits for a resume: ${pauses.map(describeScope).join(', ')}.`);
}

export async function pause({ inbox, out }: Scope, scope: PauseScope): Promise<ExitCode> {
  await inbox.pause(scope);
  const pauses = await inbox.pauses();
  out.result({ pauses }, () => pauses.map(describePause));
  const { type } = scope;
  if (type === undefined) return exitCodes.ok;
  // The type may be right and not have arrived lately, so this is only a note.
  const known = await inbox.types();
  if (!known.some((each) => matchesType(type, each))) {
    const others = shortened(known.join(', '), 1000) || 'none';
    out.note(
      `hookonce: no recent event is of the type ${type}, so check its spelling. Recent types: ${others}.`,
    );
  }
  return exitCodes.ok;
}

export async function resume({ inbox, out }: Scope, scope: PauseScope): Promise<ExitCode> {
  // Otherwise a mistyped scope would look like success, while its events still wait.
  if (!(await inbox.resume(scope)) && (scope.type ?? scope.group) !== undefined) {
    const others = (await inbox.pauses()).map(describeScope).join(', ') || 'nothing';
    throw new CliError('not_found', `There is no pause of ${describeScope(scope)}. Paused now: ${others}.`);
  }
  const pauses = await inbox.pauses();
  out.result({ pauses }, () => (pauses.length === 0 ? ['Nothing is paused.'] : pauses.map(describePause)));
  return exitCodes.ok;
}
