import type { PauseScope } from '../inbox/types.ts';
import { matchesType } from '../matches-type.ts';
import { partsOf, storable, storablePattern } from '../store/record.ts';

/** A pause as it is stored: the receiver, a type or family or `*`, and a group or nothing. */
export function scopeOf(name: string, { type = '*', group = '' }: PauseScope): string {
  return `${name} ${storablePattern(type)} ${storable(group)}`;
}

export function isPaused(scopes: readonly string[], lane: string): boolean {
  if (scopes.length === 0) return false;
  const parts = partsOf(lane);
  return scopes.some((scope) => {
    const [name, type = '', group] = scope.split(' ');
    return name === parts.name && matchesType(type, parts.type) && (group === '' || group === parts.group);
  });
}
