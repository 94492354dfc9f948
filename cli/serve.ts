import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { parseArgs } from 'node:util';
import { EXIT, UsageError, type Command, type Context } from './command';
import { readCredentials, selfSigned, type Credentials } from './server/certificates';
import { greeting } from './server/greeting';
import { lanAddresses, listen, LOOPBACK } from './server/network';
import { respondWith } from './server/respondWith';
import { assembleSite, SITE_HELP, SITE_OPTIONS } from './site/assembleSite';

const OPTIONS = {
  port: { type: 'string', short: 'p', default: '4173' },
  lan: { type: 'boolean' },
  cert: { type: 'string' },
  key: { type: 'string' },
  ...SITE_OPTIONS,
} as const;

const HELP = `Usage: lihyara serve [--port PORT] [--lan] [--cert FILE --key FILE] [--deck FILE]
                     [--brand FILE]

Runs the app for this computer only, until you press Ctrl+C.

  --port PORT  The port: 4173 unless given, and any free one for 0
  --lan        Serve the whole network by HTTPS, which a phone's camera needs, and print the
               address as a QR code. With no --cert the certificate is self-signed, so phones
               warn first and cannot install the app for offline use
  --cert FILE  Serve HTTPS with this PEM certificate
  --key FILE   The certificate's PEM key
${SITE_HELP}`;

export const serve: Command = {
  summary: 'Run the app on this computer or its network',
  help: HELP,
  run,
};

async function run(args: string[], context: Context): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const wantedPort = portFrom(values.port);
  const lan = values.lan ? lanAddresses() : undefined;

  const given = await credentialsFrom(values);
  const respond = respondWith(await assembleSite(values, context));
  const credentials = given ?? (lan && (await selfSigned(lan, context.cacheFolder)));
  const server = credentials ? createHttpsServer(credentials, respond) : createHttpServer(respond);

  const host = lan ? '0.0.0.0' : LOOPBACK;
  const port = await listen(server, { host, port: wantedPort, signal: context.signal });
  context.out(greeting({ port, lan, cert: credentials?.cert }));
  await once(server, 'close');
  return EXIT.ok;
}

function portFrom(written: string): number {
  if (!/^\d+$/.test(written) || Number(written) > 65_535)
    throw new UsageError(`--port takes a number from 0 to 65535, not "${written}".`);
  return Number(written);
}

async function credentialsFrom({
  cert,
  key,
}: {
  cert?: string;
  key?: string;
}): Promise<Credentials | undefined> {
  if (cert === undefined && key === undefined) return undefined;
  if (!cert || !key) throw new UsageError('--cert and --key go together. Give both.');
  return readCredentials(cert, key);
}
