import type { z } from 'zod';
import * as groups from './all.ts';
import type { Contract } from './contract.ts';

export { idempotencyKeySchema, type Access, type Contract, type RateLimit } from './contract.ts';

type Intersection<Union> = (Union extends unknown ? (value: Union) => void : never) extends (
  value: infer All,
) => void
  ? All
  : never;

/** Every operation's contract, by its key. */
export type Api = Intersection<(typeof groups)[keyof typeof groups]>;

/** A method and a path, such as `GET /matches/:id`. */
export type OperationKey = keyof Api;

export const CONTRACTS = Object.assign({}, ...Object.values(groups)) as Record<OperationKey, Contract>;

type PathParamName<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | PathParamName<Tail>
    : Rest
  : never;

export type OperationParams<Key extends OperationKey> = Record<PathParamName<Key>, string>;

/** The parsed value of an operation's `query` or `body`, as its handler receives it. */
export type ParsedInput<Key extends OperationKey, Part extends 'query' | 'body'> =
  Api[Key] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export type OperationResponse<Key extends OperationKey> = z.output<Api[Key]['response']>;

/** `{ [Name]: Value }`, which is optional if an empty object is a valid `Value`. */
type Field<Name extends string, Value> = object extends Value
  ? Partial<Record<Name, Value>>
  : Record<Name, Value>;

/** A query's optional and required fields, with their parsed types, because a client serializes those. */
type QueryInput<Schema> = {
  [Name in keyof z.input<Schema>]: z.output<Schema>[Name & keyof z.output<Schema>];
};

/** What a client passes to call an operation. */
export type OperationInput<Key extends OperationKey> = ([PathParamName<Key>] extends [never]
  ? { params?: never }
  : { params: OperationParams<Key> }) &
  (Api[Key] extends { query: infer Schema } ? Field<'query', QueryInput<Schema>> : { query?: never }) &
  (Api[Key] extends { body: infer Schema } ? Field<'body', z.input<Schema>> : { body?: never });
