/**
 * Gives `sslmode` the meaning that it has in psql, where only the `verify` modes check the certificate. The driver
 * cannot fall back to an unencrypted connection, so `allow` and `prefer` are treated as `require`.
 */
export function toDriverUrl(url: string, defaultMode = process.env.PGSSLMODE): string {
  const [address = '', query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const mode = parameters.get('sslmode') ?? (parameters.has('ssl') ? undefined : defaultMode);
  // Anyone can obtain a certificate from a public CA, so without `sslrootcert` the host name must be verified too.
  if (mode === 'verify-ca') parameters.set('sslmode', parameters.has('sslrootcert') ? mode : 'verify-full');
  else if (mode === 'allow' || mode === 'prefer' || mode === 'require') parameters.set('sslmode', 'require');
  else return url;
  parameters.set('uselibpqcompat', 'true');
  return `${address}?${parameters}`;
}
