import type { Binding } from '@hookonce/core';
import { sortedBy, sql } from '@hookonce/sql';
import { type Call, CHECK_SESSION, columnsOf, DECLARE, SETTINGS } from './parts.ts';

export const bindIfFreeFunction: string = `
CREATE OR REPLACE FUNCTION hookonce_bind_if_free(names text[], contents text[], identities text[], ttls bigint[])
${SETTINGS} AS $$
${DECLARE}
BEGIN
  ${CHECK_SESSION}
  WITH bound AS (
    INSERT INTO hookonce_bindings (name, content, identity, expires_at)
    SELECT name, content, identity, now_ms + ttl FROM unnest(names, contents, identities, ttls) AS given (name, content, identity, ttl)
    ON CONFLICT (content, name) DO NOTHING RETURNING name, content, identity
  )
  SELECT coalesce(json_object_agg(name || ' ' || content, identity), '{}') INTO reply FROM bound;
  RETURN reply;
END $$`;

const keyOf = ({ owner, content }: Binding): string => `${owner.name} ${content}`;

export async function bindIfFree(
  call: Call,
  bindings: Binding[],
  timeoutMs: number,
): Promise<({ identity: string } | undefined)[]> {
  const column = columnsOf(sortedBy(bindings, keyOf));
  const bound = await call<Record<string, string>>(
    sql`hookonce_bind_if_free(
      ${column(({ owner }) => owner.name)}, ${column(({ content }) => content)},
      ${column(({ identity }) => identity)}, ${column(({ ttlMs }) => ttlMs, 'int')})`,
    timeoutMs,
  );
  return bindings.map((binding) => {
    const identity = bound[keyOf(binding)];
    return identity === undefined ? undefined : { identity };
  });
}
