import type { Answer, Received, WebhookRequest } from '@hookonce/verify';
import { CatchUp } from './catch-up/catch-up.ts';
import { checkMs, need, toStoreError } from './errors.ts';
import { BatchRunner } from './flow/batch-runner.ts';
import { AnswerRecorder } from './inbox/answer-recorder.ts';
import { createInbox, type InboxChange } from './inbox/inbox.ts';
import type { Inbox, TenantOption } from './inbox/types.ts';
import { limits } from './limits.ts';
import { type ReceiverOptions, resolveOptions } from './options.ts';
import type { Taken } from './receive/arrival.ts';
import { Dispatcher } from './receive/dispatcher.ts';
import { type IngestCounts, ingest } from './receive/ingest.ts';
import { InlineHandling } from './receive/inline.ts';
import { Intake } from './receive/intake.ts';
import type { Payloads } from './receive/payloads.ts';
import { replaceEarlier } from './reload.ts';
import { Reporter } from './report.ts';
import { sharedBy } from './store/shared.ts';
import type { Store } from './store/store.ts';
import { MAX_TIMER_MS, within } from './time.ts';
import { Chores } from './work/chores.ts';
import { Drain } from './work/drain.ts';
import { Leases } from './work/leases.ts';
import { sparingOwnEvent } from './work/own-erasure.ts';
import { Recorder } from './work/recorder.ts';
import { Runner } from './work/runner.ts';
import { Worker } from './work/worker.ts';

/** At the end of `close`, how long an aborted handler with an order key gets to stop. */
const LAST_CHANCE_MS = 250;

export interface Receiver {
  /** Verifies a request, takes its events and gives the answer to send. It never rejects. */
  receive(request: WebhookRequest): Promise<Answer>;
  /** Takes events fetched from the sender's API, under the same ids as deliveries. Nothing is verified. */
  ingest(payloads: Payloads | Request, options?: TenantOption): Promise<IngestCounts>;
  /** Runs a pass of the `catchUp` source, after any that is under way. It starts at the mark, or at `since`. */
  catchUp(options?: { since?: Date | undefined }): Promise<IngestCounts>;
  /** Starts the worker, and resolves once the store can be written to and its schema is current. */
  ready(): Promise<void>;
  /**
   * Runs what is due until nothing is, or until `timeoutMs` have passed. For tests, cron jobs and serverless hosts. It
   * waits for a quiet time, a throttle or a hold only if that ends within `timeoutMs`. `skipQuiet` ends all quiet times.
   */
  drain(options?: { timeoutMs?: number; skipQuiet?: boolean }): Promise<void>;
  /** Runs the worker and keeps the process alive, until `close` has finished. */
  work(): Promise<void>;
  /** Stops taking events, gives handlers `timeoutMs` (10 s) to finish, and releases the rest. */
  close(options?: { timeoutMs?: number }): Promise<void>;
  readonly inbox: Inbox;
  /** For adapters: starts the worker, when the receiver is mounted. */
  start(): void;
  /** For adapters: asked before a body is read. */
  beforeRead: Intake['beforeRead'];
  /** For adapters: the methods that are this receiver's to answer. */
  readonly methods: readonly string[];
  /** For adapters: where to stop reading. */
  readonly maxBodyBytes: number;
}

/**
 * It does no I/O and starts no timer. The worker starts when the receiver is mounted, or first used.
 *
 * @example
 * const receiver = createReceiver({
 *   name: 'signatures',
 *   provider: qgw({ secret: process.env.WEBHOOK_SECRET }),
 *   store: sqliteStore('webhooks.db'),
 *   on: { 'envelope.completed': (event) => crm.markSigned(event.payload.data.id) },
 * });
 */
export function createReceiver<
  Events,
  Payload,
  Transaction,
  Keys extends string,
  Schemas = Record<never, never>,
>(options: ReceiverOptions<Events, Payload, Transaction, Keys, Schemas>): Receiver {
  const settings = resolveOptions(options as unknown as ReceiverOptions);
  const { name, store, provider, maxBodyBytes, now } = settings;
  const { bindings, inserts, steps, finishes, poller, refusals, unwrittenAnswers } = sharedBy(store);
  const reporter = new Reporter(settings.label, settings.logger, settings.onOutcome);
  const onStoreError = (error: unknown): void => reporter.storeFailed(error);

  // From the end of a delivery's way back to its start, since each part needs the next.
  const leases = new Leases(settings, { store, steps, finishes, reporter });
  const recorder = new Recorder(settings, { leases, reporter });
  const runner = new Runner(settings, { bindings, leases, recorder, reporter });
  const batchRunner = new BatchRunner(settings, { runner, recorder });
  const { events } = store;
  const worker =
    events &&
    poller &&
    new Worker(settings, { events, poller, leases, runner, batchRunner, recorder, reporter });
  const inline = settings.inline
    ? new InlineHandling({ inserts, leases, runner, batchRunner, recorder, reporter })
    : undefined;
  const dispatcher = new Dispatcher(settings, { bindings, inserts, leases, inline, worker, reporter });
  const answerRecorder =
    events &&
    new AnswerRecorder({
      name,
      receiver: { label: settings.label, inline: settings.inline },
      store: events.health,
      mayFreeze: settings.inline || !settings.worker,
      unwritten: unwrittenAnswers,
      onError: onStoreError,
    });
  const intake = new Intake({
    answerRecorder,
    provider,
    maxBodyBytes,
    now,
    remembersMs: store.volatile ? 0 : settings.retentionMs,
    reporter,
    take: (delivery) => dispatcher.takeDelivery(delivery),
    onRefusal: (code, diagnosis) => closing ?? refusals?.count(name, code, diagnosis, onStoreError),
  });
  const chores = events && poller && new Chores(settings, { events, poller, reporter });
  const drain =
    worker && chores && new Drain(settings.pollMs, { worker, runner, chores, requests: intake.activity });
  const catchUp =
    events &&
    settings.catchUp &&
    new CatchUp(settings, { source: settings.catchUp, events, reporter, takeAll });

  let closing: Promise<void> | undefined;
  let markClosed = (): void => {};
  const closed = new Promise<void>((resolve) => {
    markClosed = resolve;
  });

  /** An inline receiver's worker runs only during a drain. */
  function startWorking(): void {
    if (!chores?.isNew) return;
    if (store.place !== undefined)
      replaceEarlier(JSON.stringify([store.place, name, settings.providerName]), stopWorking);
    chores.start();
    if (!inline) worker?.start();
    catchUp?.start();
  }

  function stopWorking(): void {
    chores?.stop();
    worker?.stop();
    catchUp?.stop();
  }

  function start(): void {
    if (settings.worker) startWorking();
  }

  /** Other instances learn of a change at their next poll or renewal. This one need not wait for that. */
  async function onInboxChange(change: InboxChange): Promise<void> {
    if (!events || !worker || worker.stage === 'stopped') return;
    if (change === 'erase') await leases.renew();
    if (change === 'pause') worker.setPauses((await events.pauses(name)).map(({ scope }) => scope));
    else if (!inline) poller?.pollSoon();
    // Inline, no worker would come across the events.
    else if (change !== 'erase' && change !== 'discard')
      drain?.runDue(Number.POSITIVE_INFINITY).catch(onStoreError);
  }

  function takeAll(batch: Received[], isCatchUp = false): Promise<Taken[]> {
    intake.activity.begin();
    const taken = dispatcher.takeAll(batch, isCatchUp).finally(() => answerRecorder?.introduce());
    return taken.finally(() => intake.activity.end());
  }

  async function shutDown(timeoutMs: number): Promise<void> {
    intake.stop();
    dispatcher.stop();
    stopWorking();
    const passesEnded = catchUp?.close();
    const idle = Promise.all([intake.activity.idle(), worker?.activity.idle()]);
    const settled = idle.then(() => recorder.waiting.idle());
    if (
      await within(
        timeoutMs,
        settled.then(() => recorder.recording.idle()),
        'late',
      )
    ) {
      runner.close();
      await within(limits.silenceMs, idle, undefined);
      // One that ignores its signal keeps its order key until its lease runs out.
      await within(LAST_CHANCE_MS, settled, undefined);
    }
    const flushed = Promise.all([answerRecorder?.close(), refusals?.close(name).catch(onStoreError)]);
    await within(limits.silenceMs, Promise.all([recorder.recording.idle(), flushed, passesEnded]), undefined);
    leases.stop();
    await store.close?.();
    reporter.log.flush();
  }

  return {
    start,
    methods: intake.methods,
    maxBodyBytes,
    beforeRead: (...head) => intake.beforeRead(...head),
    inbox: createInbox(store, name, onInboxChange, events && sparingOwnEvent(events, leases)),
    receive(request) {
      start();
      return intake.receive(request);
    },
    ingest(payloads, ingestOptions) {
      start();
      return ingest({ provider, maxBodyBytes, reporter, takeAll }, payloads, ingestOptions);
    },
    async catchUp(passOptions) {
      need(catchUp, 'catchUp() needs the catchUp option of createReceiver, such as stripeEvents(…).');
      // Asked for before the worker starts, whose own pass would otherwise take the events and their counts.
      const pass = catchUp.run(passOptions);
      start();
      return pass;
    },
    async ready() {
      await waitUntilReady(store);
      start();
    },
    async drain({ timeoutMs = Number.POSITIVE_INFINITY, skipQuiet = false } = {}) {
      checkMs('timeoutMs', timeoutMs);
      const draining = drain?.run(timeoutMs, skipQuiet === true);
      await (draining ?? within(timeoutMs, intake.activity.idle(), undefined)).catch((error) => {
        throw toStoreError(error);
      });
    },
    async work() {
      need(worker && !inline, 'work() needs background mode, on a SQL store.');
      startWorking();
      const keepAlive = setInterval(() => {}, MAX_TIMER_MS);
      await closed;
      clearInterval(keepAlive);
    },
    close({ timeoutMs = 10_000 } = {}) {
      checkMs('timeoutMs', timeoutMs);
      closing ??= shutDown(timeoutMs).finally(markClosed);
      return closing;
    },
  };
}

async function waitUntilReady(store: Store): Promise<void> {
  try {
    const ready = store.ready();
    while (await within(limits.silenceMs, ready, 'silent')) {
      if (!store.isUpgrading?.()) throw new Error('it gave no answer within 5 s');
    }
  } catch (error) {
    throw toStoreError(error);
  }
}

/** For adapters, so that a wrong argument fails at set-up and not at the first delivery. */
export function assertReceiver(receiver: Receiver | undefined): void {
  need(typeof receiver?.receive === 'function', 'webhook needs a receiver: the result of createReceiver.');
}
