import 'reflect-metadata';
import { KeyObject } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;

/** A certificate for some hosts, from an authority made for it alone, whose key is then forgotten. All are PEM. */
export async function issueCertificate(hosts: string[]): Promise<{ authority: string; cert: string; key: string }> {
  const newKeys = () => crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [issuerKeys, keys] = await Promise.all([newKeys(), newKeys()]);
  const signed = {
    issuer: `CN=Pawl's proxy ${crypto.randomUUID()}`,
    signingKey: issuerKeys.privateKey,
    signingAlgorithm: ALGORITHM,
    // A virtual machine's clock can lag.
    notBefore: new Date(Date.now() - 7 * DAY_MS),
    notAfter: new Date(Date.now() + 90 * DAY_MS),
  };
  const authority = await x509.X509CertificateGenerator.create({
    ...signed,
    subject: signed.issuer,
    publicKey: issuerKeys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(issuerKeys.publicKey),
    ],
  });
  const certificate = await x509.X509CertificateGenerator.create({
    ...signed,
    subject: 'CN=Private registry',
    publicKey: keys.publicKey,
    extensions: [
      new x509.SubjectAlternativeNameExtension(hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.AuthorityKeyIdentifierExtension.create(issuerKeys.publicKey),
    ],
  });
  return {
    authority: authority.toString('pem'),
    cert: certificate.toString('pem'),
    key: String(KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' })),
  };
}
