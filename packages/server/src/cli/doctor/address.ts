/** Requests the site's public URL, which tests DNS, the certificate and the proxy. */
import { PROXY_CHECK, type ProxyVerdict } from '../../transport/http/proxy-check.ts';
import type { Config } from '../../platform/config.ts';
import {
  unwrapError,
  createFixFinding,
  createNoteFinding,
  createOkFinding,
  type Finding,
} from './finding.ts';
import { probeUrl, probeSocket, type ProbeResponse } from './probe.ts';

/** Certificates are normally renewed when a third of their lifetime remains. */
const OVERDUE_LIFETIME_FRACTION = 0.15;
const NEEDS_HTTPS =
  'Notifications, offline play and installing the app need HTTPS. See docs/hosts/hosting.md.';
const SHARED_LIMITS = "so all visitors share one visitor's limits";

const requestHealth = (base: string): Promise<ProbeResponse> =>
  probeUrl(`${base}api/health`, { [PROXY_CHECK]: '?' });

function describeConnectionError(base: string, error: unknown): Finding {
  const { code = '', message } = unwrapError(error);
  const { hostname, port, protocol } = new URL(base);
  if (['ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return createFixFinding(
      `The name ${hostname} is not found.`,
      "Add a DNS record that points it at this server's address.",
    );
  if (/CERT|SIGNATURE|SSL|EPROTO/.test(code))
    return createFixFinding(
      `${base} has no certificate that browsers accept (${code}).`,
      `Read the proxy's log. To get one, Caddy needs ${hostname} to point here, and ports 80 and 443 open.`,
    );
  return createFixFinding(
    `${base} does not answer: ${message}.`,
    `Check that the proxy runs, and that the firewall lets in port ${port || (protocol === 'https:' ? 443 : 80)}.`,
  );
}

function checkCertificate({ certificate }: ProbeResponse): Finding {
  if (!certificate) return createNoteFinding('It is plain HTTP.', NEEDS_HTTPS);
  const { from, to } = certificate;
  const fact = `The certificate lasts until ${new Date(to).toISOString().slice(0, 10)}.`;
  if (to - Date.now() > (to - from) * OVERDUE_LIFETIME_FRACTION) return createOkFinding(fact);
  return createFixFinding(fact, "It should have been renewed by now. Read the proxy's log.");
}

function checkProxy(
  verdict: ProxyVerdict,
  { certificate }: ProbeResponse,
  { trustedProxies }: Config,
): Finding {
  if (verdict === 'trusted')
    return createOkFinding('The proxy is trusted, so each visitor has their own limits.');
  if (verdict === 'untrusted')
    return createFixFinding(
      `The proxy is not trusted, ${SHARED_LIMITS}.`,
      "Add its address to TRUST_PROXY, and restart. The server's log names the address.",
    );
  // The server does not terminate TLS, so a certificate implies a proxy.
  if (certificate)
    return createFixFinding(
      `The proxy does not name the visitor, ${SHARED_LIMITS}.`,
      'Have it set X-Forwarded-For.',
    );
  if (Array.isArray(trustedProxies) ? trustedProxies.length === 0 : trustedProxies === 0)
    return createOkFinding('No proxy is in between.');
  return createNoteFinding(
    'TRUST_PROXY is set, but no proxy named this visitor.',
    'Have the proxy set X-Forwarded-For. If there is no proxy, unset TRUST_PROXY.',
  );
}

async function checkSocket(base: string): Promise<Finding> {
  const response = await probeSocket(base, new URL(base).origin).catch(() => undefined);
  if (response?.status === 101) return createOkFinding('WebSockets get through.');
  return createFixFinding(
    'WebSockets do not get through.',
    'Have the proxy pass on the Upgrade and Connection headers.',
  );
}

async function checkPublic(base: string, config: Config): Promise<Finding[]> {
  let response: ProbeResponse;
  try {
    response = await requestHealth(base);
  } catch (error) {
    return [describeConnectionError(base, error)];
  }
  const verdict = response.headers[PROXY_CHECK] as ProxyVerdict | undefined;
  if (!verdict) {
    const advice = response.headers.location
      ? `It leads on to ${response.headers.location}. Set PUBLIC_URL to the address where people end up.`
      : `Have the proxy pass that address on to port ${config.port}, and check PUBLIC_URL.`;
    return [createFixFinding(`${base} answers ${response.status}, but not from this game.`, advice)];
  }
  return [
    createOkFinding(`${base} reaches the game.`),
    checkCertificate(response),
    checkProxy(verdict, response, config),
    await checkSocket(base),
  ];
}

async function checkLocal({ host, port }: Config): Promise<Finding> {
  const name = !host || ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  const response = await requestHealth(`http://${name.includes(':') ? `[${name}]` : name}:${port}/`).catch(
    () => undefined,
  );
  if (!response)
    return createFixFinding(
      `No server answers on port ${port}.`,
      'Start it, and run doctor with the same variables.',
    );
  if (!response.headers[PROXY_CHECK])
    return createFixFinding(
      `Port ${port} is held by another program, or an older version.`,
      'Stop that, or set PORT.',
    );
  if (response.status !== 200)
    return createFixFinding('The server runs, but cannot take moves.', 'Its log says why.');
  return createOkFinding(`The server answers on port ${port}.`);
}

export async function checkAddress(config: Config): Promise<Finding[]> {
  const { publicOrigin, basePath } = config;
  const local = await checkLocal(config);
  if (publicOrigin) return [local, ...(await checkPublic(publicOrigin + basePath, config))];
  const advice = 'That is fine on a home network. On the internet, set it to the address that people open.';
  return [local, createNoteFinding('PUBLIC_URL is not set, so no proxy or certificate was checked.', advice)];
}
