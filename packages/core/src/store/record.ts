import { decodeText, parseJson, type Received, sha256, type WebhookEvent } from '@hookonce/verify';
import type { EventRecord } from './store.ts';

// This file is the stored format of keys, lanes and events: a change here needs a migration.

/**
 * Text that every store can index: itself when it is short and plain, or else `#` and its digest. So no
 * id, however odd, can fail the batch that it is in. JSON keeps lone surrogates apart before hashing.
 */
export function storable(text: string): string {
  return /^(?!#)[!-~]{0,200}$/.test(text) ? text : `#${sha256(JSON.stringify(text)).toString('base64url')}`;
}

/** Like `storable`, but an odd type keeps its start, so that its family can still be told. */
export function storableType(type: string): string {
  const stored = storable(type);
  return stored === type ? type : typePrefix(type) + stored;
}

/** A type, a family or `*`, in the form that matches stored types. */
export function storablePattern(pattern: string): string {
  return pattern.endsWith('*') ? `${typePrefix(pattern.slice(0, -1))}*` : storableType(pattern);
}

/** What the stored types of a family start with. */
export function typePrefix(start: string): string {
  return start
    .slice(0, 150)
    .replace(/[^!-~]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)
    .slice(0, 150);
}

/** The space occurs in no storable text, so a tenant and an id cannot run into each other. */
export function tenantPrefix(tenant: string): string {
  return `${storable(tenant)} `;
}

export function keyOf(id: string, tenant: string | undefined): string {
  return tenant === undefined ? storable(id) : tenantPrefix(tenant) + storable(id);
}

/** Empty for an event with no tenant. */
export function tenantOfKey(key: string): string {
  return key.slice(0, key.indexOf(' ') + 1);
}

export function eventKey({ id, uniqueId, tenant }: WebhookEvent): string {
  return keyOf(uniqueId ?? id, tenant);
}

/** Each part is storable text. `provider` is empty for what format 1 stored, and `group` where there is none. */
export interface LaneParts {
  name: string;
  provider: string;
  type: string;
  group: string;
}

export function laneOf({ name, provider, type, group }: LaneParts): string {
  return `${name} ${provider} ${type} ${group}`;
}

export function partsOf(lane: string): LaneParts {
  const [name = '', provider = '', type = '', group = ''] = lane.split(' ');
  return { name, provider, type, group };
}

export interface Meta {
  id: string;
  uniqueId?: string | undefined;
  type: string;
  tenant?: string | undefined;
  /** Left out when it is the tenant. */
  group?: string | undefined;
  provider?: string | undefined;
  createdAt?: number | undefined;
  test: boolean;
  headers: Record<string, string>;
  payload?: unknown;
  /** From the tracer, to link an attempt to its delivery. */
  link?: string | undefined;
  /** Its order key, where that is not stored as it is. */
  key?: string | undefined;
  /** The gate of its throttle, as of its arrival. */
  throttle?: string | undefined;
  /** It did not come in a delivery. */
  ingested?: true | undefined;
}

interface Origin extends Pick<Meta, 'link' | 'key' | 'throttle'> {
  name: string;
  provider: string;
}

export function pack({ event, rawBody, headers, reshaped, ingested }: Received, origin: Origin): EventRecord {
  const { id, uniqueId, tenant, test } = event;
  const { name, provider, link, key, throttle } = origin;
  const meta: Meta = {
    id,
    uniqueId,
    type: event.type,
    tenant,
    group: event.group === tenant ? undefined : event.group,
    provider,
    createdAt: event.createdAt?.getTime(),
    test,
    headers: headers(),
    payload: reshaped ? event.payload : undefined,
    link,
    key: key === undefined || storable(key) === key ? undefined : key,
    throttle,
    ingested,
  };
  const [type, group] = [storableType(event.type), storable(event.group ?? '')];
  return {
    provider,
    type,
    group,
    lane: laneOf({ name, provider, type, group }),
    meta: toBytes(meta),
    body: rawBody,
  };
}

export function toBytes(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

export function readMeta(bytes: Buffer): Meta {
  return JSON.parse(bytes.toString());
}

/** What is left of `meta` once its event is erased. */
export function erasedMeta(bytes: Buffer): Buffer {
  const { id, uniqueId, type, tenant, group, provider, test } = readMeta(bytes);
  return toBytes({ id, uniqueId, type, tenant, group, provider, test, headers: {} } satisfies Meta);
}

/** Needs no provider, so what was stored stays readable whatever happens to the code that received it. */
export function unpack(meta: Meta, body: Buffer): Received {
  const reshaped = meta.payload !== undefined;
  const payload = reshaped ? meta.payload : parseJson(decodeText(body));
  const event: WebhookEvent = { id: meta.id, type: meta.type, payload, test: meta.test };
  if (meta.uniqueId !== undefined) event.uniqueId = meta.uniqueId;
  if (meta.createdAt !== undefined) event.createdAt = new Date(meta.createdAt);
  if (meta.tenant !== undefined) event.tenant = meta.tenant;
  const group = meta.group ?? meta.tenant;
  if (group !== undefined) event.group = group;
  return { event, rawBody: body, headers: () => meta.headers, reshaped };
}

/** A `handler` record says that a named handler has succeeded. An unnamed transaction has no `name`. */
export interface StepRecord {
  kind: 'step' | 'transaction' | 'handler';
  handler?: string | undefined;
  name?: string | undefined;
  result?: unknown;
  /** Set when it was recorded for several events. Only the `first` of them keeps the result. */
  batch?: { run: string; first: number; size: number; hasResult?: true } | undefined;
}

/** Most handlers use the same few names for every event. */
const stepKeys = new Map<string, string>();

/** Steps and transactions share their names, so that changing one into the other repeats nothing. */
export function stepKey({ kind, handler, name }: StepRecord): string {
  const names = JSON.stringify(kind === 'handler' ? [handler] : [handler, name]);
  let key = stepKeys.get(names);
  if (key === undefined) {
    key = sha256(names).toString('hex', 0, 16);
    if (stepKeys.size >= 256) stepKeys.clear();
    stepKeys.set(names, key);
  }
  return key;
}

export function readStep(bytes: Buffer): StepRecord {
  return JSON.parse(bytes.toString());
}

/** A batch's record as its other events keep it. */
export function withoutResult(bytes: Buffer): Buffer {
  const { result, batch, ...step } = readStep(bytes);
  return result === undefined ? bytes : toBytes({ ...step, batch: { ...batch, hasResult: true } });
}
