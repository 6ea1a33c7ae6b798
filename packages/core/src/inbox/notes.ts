import type { HealthStore, StoredNotes } from '../store/health-store.ts';
import type { InboxStore } from '../store/inbox-store.ts';
import { storable } from '../store/record.ts';
import { asciiJson } from '../text.ts';
import { type AnswerLog, NO_ANSWERS, retimed } from './answer-log.ts';

const MAX_SWAPS = 5;
const MAX_RESUMES = 50;
/** Two readings of one clock can differ by this much, since the store rounds. */
export const ROUNDING_MS = 1;

/**
 * What `health` needs to know of a receiver, and its events cannot tell. This is a stored format. Times are on the
 * store's clock, since a wrong clock here is one of the causes of refusals.
 */
export interface Notes {
  answers: AnswerLog;
  /** The last refusal in `answers`, on its instance's clock. Later ones in the refusal counts are from 0.2. */
  countedUntil: number;
  /** The latest pauses that were lifted, oldest first. */
  resumes: { scope: string; at: number }[];
  /** As the last instance to write saw it. */
  receiver?: ReceiverNote;
}

/** What the dashboard and the command line cannot tell from a receiver's events. */
export interface ReceiverNote {
  /** Its name as given. One that is not plain text is stored as a digest. */
  label: string;
  inline: boolean;
}

/** Takes a receiver's name as it was given, or as it is stored. */
export function storedName(name: string): string {
  return /^#[\w-]{43}$/.test(name) ? name : storable(name);
}

/** The receivers that have stored anything, by the names that they were given where those are known. */
export async function receiverNames(events: Pick<InboxStore, 'names' | 'health'>): Promise<string[]> {
  const names: string[] = [];
  for (const name of await events.names())
    names.push(name.startsWith('#') ? (await describeReceiver(events.health, name)).label : name);
  return names.sort();
}

export async function describeReceiver(store: HealthStore, name: string): Promise<ReceiverNote> {
  return readNotes(await store.notes(storedName(name), false)).receiver ?? { label: name, inline: false };
}

export function readNotes(stored: StoredNotes | undefined): Notes {
  const notes: Notes = {
    answers: NO_ANSWERS,
    countedUntil: 0,
    resumes: [],
    ...JSON.parse(stored?.record || '{}'),
  };
  // If the store's clock has stepped back, an answer from the future would hide every new one.
  const limit = (stored?.now ?? 0) + 2 * ROUNDING_MS;
  return { ...notes, answers: retimed(notes.answers, (at) => Math.min(at, limit)) };
}

/** `change` is told how far the store's clock is ahead of ours. False when other instances kept writing first. */
export async function changeNotes(
  store: HealthStore,
  name: string,
  forWork: boolean,
  change: (notes: Notes, aheadMs: number) => Partial<Notes>,
): Promise<boolean> {
  for (let swaps = 0; swaps < MAX_SWAPS; swaps++) {
    const askedAt = Date.now();
    const stored = await store.notes(name, forWork);
    if (!stored) return true;
    // The clocks agree if the store's reading falls within the time that the call took.
    const ours = Math.min(Math.max(stored.now, askedAt - ROUNDING_MS), Date.now() + ROUNDING_MS);
    const notes = readNotes(stored);
    const record = asciiJson({ ...notes, ...change(notes, stored.now - ours) });
    if (await store.swapNotes(name, stored.record, record)) return true;
  }
  return false;
}

/** Events stay due during a pause. Without this, their wait would count as a backlog the moment it is lifted. */
export async function noteResumes(store: HealthStore, name: string, scopes: string[]): Promise<void> {
  await changeNotes(store, name, false, ({ resumes }, aheadMs) => ({
    resumes: [
      ...resumes.filter(({ scope }) => !scopes.includes(scope)),
      ...scopes.map((scope) => ({ scope, at: Date.now() + aheadMs })),
    ].slice(-MAX_RESUMES),
  }));
}
