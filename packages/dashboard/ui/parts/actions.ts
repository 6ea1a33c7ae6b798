import { type EventState, eventStates, type InboxAction, matchesType } from '@hookonce/core';
import { now, type Read } from '../api.ts';

interface Action {
  states: readonly EventState[];
  past: string;
  effect: string;
  /** Whether it cannot be undone. */
  isFinal: boolean;
}

const WAITING = ['dead', 'ignored', 'pending'] as const;

export const ACTIONS: Record<InboxAction, Action> = {
  retry: {
    states: WAITING,
    past: 'queued for a retry',
    effect: 'Each is due at once, with fresh attempts. Finished steps are not repeated.',
    isFinal: false,
  },
  replay: {
    states: ['done'],
    past: 'queued for a replay',
    effect: 'The handler runs again from the start, so its steps and transactions happen a second time.',
    isFinal: true,
  },
  discard: {
    states: WAITING,
    past: 'discarded',
    effect: 'A discarded event never runs. Its id is kept, so copies are still skipped.',
    isFinal: true,
  },
  erase: {
    states: eventStates,
    past: 'erased',
    effect:
      'The payload, headers, step results and errors are removed, and an unfinished event is discarded. Its id, type, tenant, group and times are kept, so copies are still skipped. Other receivers need their own erasure.',
    isFinal: true,
  },
};

/** Says so if what is retried or replayed will have to wait. Without an event, it speaks of any. */
export function whenItRuns(
  action: InboxAction,
  { pauses, inline }: Read<'status'>,
  event?: { type: string; group?: string | undefined },
): string {
  if (action !== 'retry' && action !== 'replay') return '';
  const isPaused = pauses.some(({ type = '*', group }) => {
    if (!event) return true;
    return matchesType(type, event.type) && (group === undefined || group === event.group);
  });
  return [
    isPaused &&
      (event ? 'It is paused, and waits until you resume.' : 'Those that are paused wait until you resume.'),
    inline &&
      'This receiver is inline and has no worker, so nothing runs before a redelivery or the next drain().',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Its lease has run out, so nobody is running it. */
export function isStranded({ state, stateAt }: { state: EventState; stateAt: string }): boolean {
  return state === 'running' && Date.parse(stateAt) <= now();
}

/** The actions that can change an event in this state, or in any. */
export function actionsFor(given: string | undefined, stranded: boolean): InboxAction[] {
  const state = given === 'running' && stranded ? 'pending' : given;
  return (Object.keys(ACTIONS) as InboxAction[]).filter(
    (action) => state === undefined || ACTIONS[action].states.includes(state as EventState),
  );
}
