import { type Binding, groupBy, rules } from '@hookonce/core';
import type { Dialect } from './dialect.ts';
import { ask, type Commit, type Program, sortedBy, sql } from './sql.ts';
import { bindings, lockingByKey, replacing } from './tables.ts';

/** Gives the identity that each content is bound to. */
export function* bind(dialect: Dialect, given: Binding[]): Program<Commit<{ identity: string }[]>> {
  const keyOf = ({ owner, content }: Binding): string => `${owner.name} ${content}`;
  const distinct = sortedBy(new Map(given.map((binding) => [keyOf(binding), binding])).values(), keyOf);
  const { known } = yield* ask({
    // Expired from the start, so that there is a row to lock.
    created: dialect.insert(
      bindings,
      distinct.map(({ owner, content }) => ({ name: owner.name, content, identity: '', expires_at: 0 })),
      {},
    ),
    known: [...groupBy(distinct, ({ owner }) => owner.name)].flatMap(([name, ofName]) =>
      lockingByKey(
        dialect,
        'content',
        ofName.map(({ content }) => content),
        (chosen) => sql`
        SELECT name, content, identity, expires_at, ${dialect.now} AS now FROM hookonce_bindings
        WHERE name = ${name} AND ${chosen} ORDER BY content ${dialect.lock.wait}`,
      ),
    ),
  });
  // One was pruned between its insert and its lock.
  if (known.length < distinct.length) return yield* bind(dialect, given);
  const now = Number(known[0]?.now);
  const bound = new Map(
    known.map((row) => [
      `${row.name} ${row.content}`,
      { identity: String(row.identity), expiresAt: Number(row.expires_at) },
    ]),
  );
  const result = given.map((binding) => {
    const next = rules.onBinding(bound.get(keyOf(binding)), binding, now);
    bound.set(keyOf(binding), next);
    return { identity: next.identity };
  });
  const rows = distinct.map((binding) => {
    const { identity, expiresAt } = bound.get(keyOf(binding)) as rules.Bound;
    return { name: binding.owner.name, content: binding.content, identity, expires_at: expiresAt };
  });
  return { writes: [dialect.insert(bindings, rows, replacing(bindings))], result };
}
