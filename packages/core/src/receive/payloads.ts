import { isUtf8 } from 'node:buffer';
import type { Provider, Received } from '@hookonce/verify';
import {
  decodeText,
  headerText,
  isCustom,
  parseJson,
  readEvents,
  toDelivery,
  Unreadable,
} from '@hookonce/verify';

// How `ingest` finds the events in each thing that it is given. Both readers throw `Unreadable`.

export type Payloads = Iterable<unknown> | AsyncIterable<unknown>;

interface Reader {
  provider: Provider;
  maxBodyBytes: number;
}

/** Not `instanceof`, since undici and Hono each have a Request class of their own. */
export function isRequest(given: unknown): given is Request {
  const { arrayBuffer, url } = Object(given) as Partial<Request>;
  return typeof arrayBuffer === 'function' && typeof url === 'string';
}

/** Reads it as a delivery is read, but verifies nothing. */
export async function readRequest(
  { provider, maxBodyBytes }: Reader,
  request: Request,
  tenant: string | undefined,
): Promise<Received[]> {
  if (request.bodyUsed) throw new Unreadable("the request's body has been read already");
  const delivery = toDelivery({
    url: request.url,
    headers: request.headers,
    body: await request.arrayBuffer(),
  });
  checkSize(delivery.body, maxBodyBytes);
  const signedId = provider.schemes
    .map((scheme) =>
      isCustom(scheme) || !scheme.idHeader ? undefined : headerText(delivery.headers, scheme.idHeader),
    )
    .find((id) => id !== undefined);
  const text = decodeText(delivery.body);
  const notJson = provider.sender.parse?.(text);
  return readEvents(
    provider,
    notJson ?? parseJson(text),
    delivery,
    { tenant, signedId },
    notJson === undefined,
  ).received;
}

/** Takes an object, JSON text or bytes. Text is parsed here, which keeps large integers exact. */
export function readPayload(
  { provider, maxBodyBytes }: Reader,
  payload: unknown,
  tenant: string | undefined,
): Received[] {
  const isText = typeof payload === 'string' || payload instanceof Uint8Array;
  const body = Buffer.from(isText ? payload : (JSON.stringify(payload) ?? ''));
  checkSize(body, maxBodyBytes);
  // Decoding would replace letters without a word. UTF-16 can pass for UTF-8, but JSON holds no zero byte.
  if (!isUtf8(body) || body.includes(0))
    throw new Unreadable('it is not UTF-8 text. Save its file as UTF-8, and ingest that again');
  const text = decodeText(body);
  // A file's blank line.
  if (isText && text.trim() === '') return [];
  try {
    return readEvents(provider, parseJson(text), { body, headers: {}, url: '' }, { tenant }).received;
  } catch (error) {
    // A list of events, or the first line of JSON that is spread over several.
    if (!(error instanceof Unreadable) || !/^\s*(\[|\{\s*$)/.test(text)) throw error;
    throw new Unreadable(`${error.message}. Give each event as one payload, which in a file is one line`);
  }
}

function checkSize(body: Buffer, maxBodyBytes: number): void {
  if (body.length > maxBodyBytes) throw new Unreadable('it is larger than maxBodyBytes');
}
