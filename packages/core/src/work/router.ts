import { isObject } from '@hookonce/verify';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { SetupError } from '../errors.ts';
import { type Batch, batchOf } from '../flow/batch.ts';
import type { Handler } from '../handler-types.ts';
import { storablePattern } from '../store/record.ts';

export interface Route {
  /** A single handler has no name. */
  handlers: { name: string | undefined; handler: Handler }[];
  schema: StandardSchemaV1 | undefined;
  batch?: Batch | undefined;
}

export type Router = (type: string) => Route | undefined;

/** The entries of `on`, by their keys. */
export function routesOf(on: object | undefined, schemas: object = {}): Map<string, Route> {
  const routes = new Map<string, Route>();
  for (const [key, given] of Object.entries(on ?? {})) {
    if (key.replace(/(^|\.)\*$/, '').includes('*')) {
      throw invalid(`on['${key}'] would never match: write a type, a family such as 'a.*', or '*'.`);
    }
    routes.set(key, { handlers: handlersOf(key, given), schema: undefined, batch: batchOf(given) });
  }
  if (routes.size === 0) throw invalid("on is empty. Give it a handler, such as { '*': (event) => {} }.");

  for (const [key, schema] of Object.entries(schemas)) {
    const route = routes.get(key);
    if (!route) throw invalid(`schemas['${key}'] has no handler. Each key of schemas must be a key of on.`);
    if (typeof schema?.['~standard']?.validate !== 'function') {
      throw invalid(`schemas['${key}'] must be a Standard Schema, such as one from zod, valibot or arktype.`);
    }
    route.schema = schema;
  }
  return routes;
}

/** The same as `createRouter`, for types as they are stored. */
export function createStoredRouter(routes: Map<string, Route>): Router {
  return createRouter(new Map([...routes].map(([key, route]) => [storablePattern(key), route])));
}

/** Finds the one most specific entry: `a.b.c`, then `a.b.*`, `a.*` and `*`. */
export function createRouter(routes: Map<string, Route>): Router {
  const families = [...routes]
    .filter(([key]) => key.endsWith('*'))
    .map(([key, route]) => ({ prefix: key.slice(0, -1), route }))
    .sort((a, b) => b.prefix.length - a.prefix.length);
  return (type) => routes.get(type) ?? families.find(({ prefix }) => type.startsWith(prefix))?.route;
}

function handlersOf(key: string, given: unknown): Route['handlers'] {
  if (typeof given === 'function') return [{ name: undefined, handler: given as Handler }];
  // A list is refused because its positions would be the names, and reordering it would repeat work.
  const named = isObject(given) ? Object.entries(given) : [];
  if (named.length === 0 || named.some(([, handler]) => typeof handler !== 'function')) {
    throw invalid(`on['${key}'] must be a function, or an object of named functions.`);
  }
  if (named.some(([, handler]) => batchOf(handler))) {
    throw invalid(
      `A batch cannot be a named handler. Make it the only handler of on['${key}'], with steps for the parts.`,
    );
  }
  return named.map(([name, handler]) => ({ name, handler: handler as Handler }));
}

function invalid(message: string): SetupError {
  return new SetupError('invalid_option', message);
}
