import type { ReactElement } from 'react';
import { useApiQuery } from '../../api/index.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { Disclosure, SchemaFields, type Schema } from './SchemaFields.tsx';
import './reference.css';

type Content = { content: { 'application/json': { schema: Schema } } };

interface Operation {
  summary: string;
  description: string;
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const getSchema = ({ content }: Content): Schema => content['application/json'].schema;

function OperationDetails({
  operation,
  schemas,
}: {
  operation: Operation;
  schemas: Record<string, Schema>;
}): ReactElement {
  const t = useT();
  const { description, parameters, requestBody, responses } = operation;
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const querySchema = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
  const sections: [title: string, schema: Schema | false | undefined][] = [
    [t('developers.query'), query.length > 0 && querySchema],
    [t('developers.body'), requestBody && getSchema(requestBody)],
    ...Object.entries(responses)
      .filter(([status]) => status !== 'default')
      .map(([status, response]): [string, Schema] => [
        t('developers.response', { status }),
        getSchema(response),
      ]),
  ];
  return (
    <>
      <p className="hint" lang="en">
        {description}
      </p>
      {sections.map(
        ([title, schema]) =>
          schema && (
            <section key={title}>
              <h3>{title}</h3>
              <SchemaFields schema={schema} schemas={schemas} />
            </section>
          ),
      )}
    </>
  );
}

function Reference({ paths, components: { schemas } }: OpenApiDocument): ReactElement[] {
  const getGroup = (path: string): string => path.split('/')[2] ?? '';
  const sortedPaths = Object.entries(paths).sort(([a], [b]) => a.localeCompare(b));
  return [...new Set(sortedPaths.map(([path]) => getGroup(path)))].map((group) => (
    <section key={group} className="panel reference-group">
      <h2>{group}</h2>
      {sortedPaths
        .filter(([path]) => getGroup(path) === group)
        .flatMap(([path, operations]) =>
          Object.entries(operations).map(([method, operation]) => (
            <Disclosure
              key={`${method} ${path}`}
              summary={
                <>
                  <code>
                    {method.toUpperCase()} {path}
                  </code>{' '}
                  <span className="hint" lang="en">
                    {operation.summary}
                  </span>
                </>
              }
            >
              <OperationDetails operation={operation} schemas={schemas} />
            </Disclosure>
          )),
        )}
    </section>
  ));
}

/** The API reference, rendered from this site's own OpenAPI document. */
export default function ReferencePage(): ReactElement {
  const t = useT();
  const query = useApiQuery('GET /openapi.json', {}, { staleTime: 'static' });
  const site = new URL(toSiteUrl('api'), location.href).href;
  return (
    <Page title={t('developers.title')} narrow>
      <p>{t('developers.intro')}</p>
      <section className="panel stack">
        <h2>{t('developers.bot')}</h2>
        <p>{t('developers.bot.text')}</p>
        <pre className="reference-code">
          {[
            `curl ${site}/accounts -d '{"username":"MyBot","password":"…","bot":true}'`,
            `curl ${site}/me/inbox?after=$CURSOR -H "Authorization: Bearer $TOKEN"`,
            `curl ${site}/challenges/$ID/accept -H "Authorization: Bearer $TOKEN" -X POST`,
            `curl ${site}/matches/$ID -H "Authorization: Bearer $TOKEN"`,
            `curl ${site}/matches/$ID/moves -H "Authorization: Bearer $TOKEN" -d '{"move":…,"version":…}'`,
          ].join('\n\n')}
        </pre>
        <a href={toSiteUrl('api/openapi.json')}>{t('developers.openApi')}</a>
      </section>
      {query.data ? (
        <Reference {...(query.data as unknown as OpenApiDocument)} />
      ) : (
        <QueryStatus query={query} />
      )}
    </Page>
  );
}
