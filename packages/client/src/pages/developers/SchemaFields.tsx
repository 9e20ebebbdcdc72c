import { useState, type ReactElement, type ReactNode } from 'react';

/** The keywords of JSON Schema that the OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

type NamedSchemas = Record<string, Schema>;

const MAX_LISTED_VALUES = 12;

const getRefName = ({ $ref }: Schema): string | undefined => $ref?.split('/').at(-1);

function formatType(schema: Schema): string {
  const variants = schema.anyOf ?? schema.oneOf;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (variants) return [...new Set(variants.map(formatType))].join(' | ');
  if (values && values.length <= MAX_LISTED_VALUES)
    return values.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.items) return `array of ${formatType(schema.items)}`;
  return getRefName(schema) ?? [schema.type ?? 'any'].flat().join(' | ');
}

/** Returns the object schemas that `schema` can be, or can hold as an array. */
function listObjectSchemas(schema: Schema, schemas: NamedSchemas): Schema[] {
  const inner = schemas[getRefName(schema) ?? ''] ?? schema.items;
  const variants = inner ? [inner] : (schema.anyOf ?? schema.oneOf);
  if (variants) return variants.flatMap((variant) => listObjectSchemas(variant, schemas));
  return Object.keys(schema.properties ?? {}).length > 0 ? [schema] : [];
}

/** Renders `children` only while open, because the expanded schemas would be thousands of elements. */
export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

/** Lists a schema's fields. A field that has fields of its own can be opened. */
export function SchemaFields({ schema, schemas }: { schema: Schema; schemas: NamedSchemas }): ReactNode {
  const objects = listObjectSchemas(schema, schemas);
  if (objects.length === 0) return <code>{'{}'}</code>;
  return objects.map(({ properties = {}, required = [] }, index) => (
    <ul key={index} className="reference-fields" lang="en">
      {Object.entries(properties).map(([name, field]) => {
        const line = (
          <>
            <code>{required.includes(name) ? name : `${name}?`}</code> {formatType(field)}
            {field.default !== undefined && ` = ${JSON.stringify(field.default)}`}{' '}
            <span className="hint">{field.description}</span>
          </>
        );
        return (
          <li key={name}>
            {listObjectSchemas(field, schemas).length === 0 ? (
              line
            ) : (
              <Disclosure summary={line}>
                <SchemaFields schema={field} schemas={schemas} />
              </Disclosure>
            )}
          </li>
        );
      })}
    </ul>
  ));
}
