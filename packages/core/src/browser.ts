// What the dashboard's page gets as `@hookonce/core`. Nothing here may import from Node.
export * from './inbox/types.ts';
export { matchesType } from './matches-type.ts';
