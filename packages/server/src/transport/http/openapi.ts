import { errorSchema, idempotencyKeySchema } from '@evr/protocol';
import { z } from 'zod';
import { defineRoute, type Route } from '../../platform/route.ts';

type Json = Record<string, unknown>;

const CALLERS: Record<Route['access'], string> = {
  probe: 'Needs no token.',
  ignored: 'Needs a token only on a members-only site.',
  anyone: 'Needs a token only on a members-only site.',
  user: 'Needs the token of a guest or an account.',
  account: 'Needs the token of an account.',
  moderator: 'Needs the token of a moderator.',
};

/** Routes that name the same limit share its count. */
function describeAccess({ access, outsiders, rateLimit }: Route): string {
  const caller = CALLERS[outsiders && ['anyone', 'ignored'].includes(access) ? 'probe' : access];
  if (!rateLimit) return caller;
  const { name, points, duration, by } = rateLimit;
  return `${caller} Limit "${name}": ${points} in ${duration} s for each ${by === 'address' ? 'address' : 'user'}.`;
}

const SECURITY: Partial<Record<Route['access'], Json[]>> = {
  probe: [],
  ignored: [],
  anyone: [{}, { token: [] }],
};

/** `POST /matches/:id/moves` becomes `postMatchesByIdMoves`. It depends on no other route, so it is stable. */
function createOperationId({ method, path }: Route): string {
  const words = path.replaceAll(':', 'by/').match(/[A-Za-z0-9]+/g) ?? [];
  return method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** Whether to omit a JSON Schema keyword that zod emits. */
function isMisleadingKeyword(keyword: string, value: unknown): boolean {
  // Later versions may add fields to any response.
  if (keyword === 'additionalProperties') return value === false;
  // To zod it means immutable, but to OpenAPI it means that a client must not send the field.
  if (keyword === 'readOnly') return value === true;
  return keyword === '$schema';
}

/** The OpenAPI 3.1 document, made from the routes' own schemas. */
function createOpenApiDocument(routes: readonly Route[], basePath: string): Json {
  const schemas: Json = {};

  /** Named schemas move to `components`, where the routes share them. */
  function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): Json {
    const text = JSON.stringify(z.toJSONSchema(schema, { io })).replaceAll(
      '#/$defs/',
      '#/components/schemas/',
    );
    const { $defs, ...own } = JSON.parse(text, (key, value: unknown) =>
      isMisleadingKeyword(key, value) ? undefined : value,
    ) as Json;
    Object.assign(schemas, $defs);
    return own;
  }

  const createContent = (schema: z.ZodType, io: 'input' | 'output'): Json => ({
    'application/json': { schema: toJsonSchema(schema, io) },
  });

  function listParameters({ method, path, query, idempotent }: Route): Json[] {
    const { properties = {}, required = [] } = (query ? toJsonSchema(query, 'input') : {}) as {
      properties?: Json;
      required?: string[];
    };
    return [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema,
      })),
      ...(method === 'get' || idempotent
        ? []
        : [{ name: 'Idempotency-Key', in: 'header', schema: toJsonSchema(idempotencyKeySchema, 'input') }]),
    ];
  }

  const paths: Record<string, Json> = {};
  for (const definition of routes) {
    const { method, path, summary, access, body, status = 200, response } = definition;
    (paths[`/api${path.replace(/:(\w+)/g, '{$1}')}`] ??= {})[method] = {
      operationId: createOperationId(definition),
      summary,
      description: describeAccess(definition),
      security: SECURITY[access] ?? [{ token: [] }],
      parameters: listParameters(definition),
      // An empty body is read as `{}`, so a body is required only if `{}` fails validation.
      ...(body && {
        requestBody: { required: !body.safeParse({}).success, content: createContent(body, 'input') },
      }),
      responses: {
        [status]: { description: 'Done', content: createContent(response, 'output') },
        default: { $ref: '#/components/responses/Refused' },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Empire vs. Rebellion', version: '1' },
    servers: [{ url: basePath.slice(0, -1) || '/' }],
    paths,
    components: {
      responses: { Refused: { description: 'Refused', content: createContent(errorSchema, 'output') } },
      schemas,
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}

/** The routes, with one more that describes them all. */
export function addOpenApiRoute(routes: readonly Route[], basePath: string): Route[] {
  let document: Json | undefined;
  const all: Route[] = [
    ...routes,
    defineRoute('GET /openapi.json', () => (document ??= createOpenApiDocument(all, basePath))),
  ];
  return all;
}
