import type { WebhookEvent } from '@hookonce/verify';
import { HookonceError } from '../errors.ts';
import { groupBy } from '../group-by.ts';
import type { Handler } from '../handler-types.ts';
import type { Settings } from '../options.ts';
import { readStep } from '../store/record.ts';
import { within } from '../time.ts';
import type { Job } from '../work/job.ts';
import type { Lease } from '../work/lease.ts';
import { forbidsRetry } from '../work/outcome.ts';
import type { Plan } from '../work/plan.ts';
import { NOT_STARTED, type Recorder, type Result, storedError } from '../work/recorder.ts';
import type { Route } from '../work/router.ts';
import { byVersion, type Ending } from '../work/rules.ts';
import type { Runner } from '../work/runner.ts';
import { validate } from '../work/schema.ts';
import type { Batch } from './batch.ts';
import { bondOf, halves, holdsResult, isBond, maySplit, originOf } from './batch-rules.ts';

/** An event that is fit to run. `event` has its schema's output. */
interface Member {
  job: Job;
  plan: Plan;
  event: WebhookEvent;
  /** Its schema threw, and may not the next time. A batch that cannot be split fails with it. */
  failure?: Result;
}

type Results = Map<Job, Result>;

/** Takes the events of a batch to their results: it leaves out those that cannot run, and makes one attempt. */
export class BatchRunner {
  readonly #settings: Pick<Settings, 'handlerTimeoutMs' | 'tracer'>;
  readonly #runner: Runner;
  readonly #recorder: Recorder;

  constructor(
    settings: Pick<Settings, 'handlerTimeoutMs' | 'tracer'>,
    parts: { runner: Runner; recorder: Recorder },
  ) {
    this.#settings = settings;
    this.#runner = parts.runner;
    this.#recorder = parts.recorder;
  }

  /** Gives a result for each job, in their order. It never rejects. */
  async run(given: Job[]): Promise<Result[]> {
    const jobs = inOrder(given);
    const results: Results = new Map();
    const isRecovered = jobs.some(({ origin }) => Object(origin).recovered);
    const { order } = (jobs[0] as Job).lease.status;
    const isWhole = !maySplit(jobs.length, order, holdResult(jobs));
    // With no key at all, an event may have lost its lease in a larger batch than it has come back in.
    if (isRecovered && (!order || !isWhole)) this.#splitRecovered(jobs, results);
    else {
      const checked = await Promise.all(jobs.map((job) => this.#check(job, isWhole, results)));
      const members = sharingRecords(checked.filter((member) => member !== undefined));
      // The others must not go ahead of one that could not be checked just now.
      const areChecked = ![...results.values()].includes(NOT_STARTED);
      if (areChecked && members.length > 0) await this.#attempt(members, given[0] as Job, results);
    }
    return given.map((job) => results.get(job) ?? NOT_STARTED);
  }

  /** An event that cannot run gets its result here, alone. */
  async #check(job: Job, isWhole: boolean, results: Results): Promise<Member | undefined> {
    const plan = await this.#runner.check(job);
    const { event } = job.received;
    if ('ending' in plan) return void results.set(job, plan);
    if (plan.error) return void results.set(job, await this.#runner.attempt(job, plan));
    const { schema, batch } = plan.route as Route;
    // Two odd types can be stored alike, and one of them may have a plain handler.
    if (!batch) return void results.set(job, await this.#runner.attempt(job, plan));
    if (!schema) return { job, plan, event };
    const run = { startedAt: Date.now(), durationMs: 0, stack: undefined };
    try {
      const valid = await within(this.#settings.handlerTimeoutMs, validate(schema, event), undefined);
      if (valid) return { job, plan, event: valid };
      throw new HookonceError('handler_timeout', "The event's schema did not finish in the handler's time.");
    } catch (error) {
      const failure = this.#recorder.resultOf(job, [error], run);
      const isLast = failure.ending.outcome === 'dead' || job.inline;
      return isWhole && !isLast ? { job, plan, event, failure } : void results.set(job, failure);
    }
  }

  /** The handler runs under the first member's lease, which stands for the others. */
  async #attempt(members: Member[], leader: Job, results: Results): Promise<void> {
    const jobs = members.map(({ job }) => job);
    const { job: head, plan } = members[0] as Member;
    const batch = { id: leader.lease.id, size: jobs.length };
    const events = members.map(({ event }) => event) as [WebhookEvent];
    const handler: Handler = (_first, ctx) => ((plan.route as Route).batch as Batch).handler(events, ctx);
    const route = { handlers: [{ name: undefined, handler }], schema: undefined };
    const traced = this.#settings.tracer && {
      id: String(batch.id),
      size: batch.size,
      links: jobs.map(({ link }) => link),
    };
    standFor(head.lease, jobs);
    const strict = members.some((member) => member.plan.strict);
    const result =
      members.find(({ failure }) => failure)?.failure ??
      (await this.#runner.attempt({ ...head, batch: traced }, { route, order: plan.order }));

    const { ending, errors } = result;
    const order = head.lease.status.order ?? plan.order;
    const hasFailed = ['retrying', 'dead', 'failed'].includes(ending.outcome) && !errors.some(forbidsRetry);
    if (hasFailed && maySplit(jobs.length, order, holdResult(jobs))) {
      const { error, run, hold } = ending;
      this.#split(jobs, { error, ...(run && { run }), hold, batch, refund: 1 }, errors, results);
      return;
    }
    const isOver = ending.outcome === 'handled' || !ending.run || head.inline;
    const bond = order || isOver ? undefined : bondOf(head.lease.token);
    for (const { job, plan: own } of members) {
      const place = strict && (job === head ? { keepsKey: true } : { isBehindKeeper: true });
      // Inline, only the highest version has held the key, and the others get theirs now.
      const gained = job.lease.status.order ? undefined : (own.order ?? bond);
      results.set(job, { ...result, ending: { ...ending, ...place, batch, order: gained } });
    }
  }

  /** Both this attempt and the lost one are given back. */
  #splitRecovered(jobs: Job[], results: Results): void {
    const errors = [
      new HookonceError('lease_lost', "Its batch's process stopped or froze, so the batch was split."),
    ];
    for (const some of groupBy(jobs, ({ lease }) => originOf(lease)).values()) {
      // Only inline does a batch store a result with no key. It has to stay whole.
      this.#split(
        some,
        { error: storedError(errors), refund: 2 },
        errors,
        results,
        holdResult(some) ? [some] : halves(some),
      );
    }
  }

  /** Each part gets a key of its own, so it never meets the other again. Inline, the caller runs the parts itself. */
  #split(
    jobs: Job[],
    ending: Partial<Ending>,
    errors: unknown[],
    results: Results,
    parts: Job[][] = halves(jobs),
  ): void {
    const { lease, inline } = jobs[0] as Job;
    const delayMs = this.#recorder.delayAfter(Math.max(1, lease.status.attempts), errors[0]);
    for (const part of parts) {
      const order = inline ? undefined : bondOf(`${part[0]?.lease.token}/`);
      for (const job of part)
        results.set(job, { ending: { ...ending, outcome: 'retrying', delayMs, order }, errors });
    }
  }
}

/** Those whose records came from the same runs as the first one's. A key's new events stop at one that has others. */
function sharingRecords(members: Member[]): Member[] {
  const origins = members.map(({ job }) => originOf(job.lease));
  const order = members[0]?.job.lease.status.order;
  const stop =
    order && !isBond(order) && origins[0] === '' ? origins.findIndex((origin) => origin !== '') : -1;
  return members.filter((_, index) => origins[index] === origins[0] && (stop < 0 || index < stop));
}

function holdResult(jobs: Job[]): boolean {
  return jobs.some(({ lease }) => holdsResult(lease));
}

/** The same order in every attempt, since a stored result may be a list with an item for each event. */
function inOrder(jobs: Job[]): Job[] {
  // Inline, it is the delivery's.
  if (jobs[0]?.inline) return jobs;
  return jobs.toSorted(
    ({ lease: a }, { lease: b }) => byVersion(a.status.order, b.status.order) || a.id - b.id,
  );
}

/** Gives the lease what its batch has: the results that others keep, their staleness, and the loss of their leases. */
function standFor(lease: Lease, jobs: Job[]): void {
  const fellows = jobs.slice(1).map((job) => job.lease);
  lease.fellows = fellows;
  lease.stale = jobs.every(
    ({ lease: { stale, status }, origin }) => stale || (Object(origin).plan?.order && !status.order),
  );
  lease.steps = lease.steps.map((step) => {
    if (!readStep(step.record).batch?.hasResult) return step;
    const others = fellows.flatMap(({ steps }) => steps.filter(({ key }) => key === step.key));
    return others.find(({ record }) => !readStep(record).batch?.hasResult) ?? step;
  });
  for (const fellow of fellows) fellow.onAbort((reason) => lease.aborted || lease.abort(reason));
}
