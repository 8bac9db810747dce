import { UsageError, codeOf, isSystemError } from '../../platform/errors.js';
import { mayHoldSecret } from '../../platform/redact.js';
import type { Listing, SourceContext } from './listing.js';
import { LocalLister } from './local.js';
import type { S3Options } from './s3/address.js';
import { listUrl } from './url.js';

export const isS3Source = (line: string) => /^s3:/i.test(line);

const TWO_URLS = /^(https?|s3):.*([\s,](https?|s3):\/\/|\s[^\s/:]+:\S+@)/i;

const NOT_SHOWN =
  'It is not shown, since it looks like a URL and may hold a secret. ' +
  'Give each URL a line of its own, beginning with https:// or http://.';

/** As `local.list`, but nothing that it says repeats the line. */
async function listLocalDiscreetly(local: LocalLister, line: string): Promise<Listing> {
  const listing = await local.list(line).catch((error: unknown) => {
    if (!isSystemError(error)) throw error;
    throw new UsageError(
      `A line of source cannot be read as a path (${codeOf(error) ?? ''}). ${NOT_SHOWN}`,
    );
  });
  return { ...listing, whyEmpty: `A line of source matches no local file. ${NOT_SHOWN}` };
}

/** What each line of a `source` holds, in the order given. */
export async function listSources(
  lines: string[],
  options: S3Options,
  context: SourceContext,
): Promise<Listing[]> {
  const local = new LocalLister();
  let listS3: ((line: string) => Promise<Listing>) | undefined;

  async function list(line: string): Promise<Listing> {
    if (TWO_URLS.test(line)) {
      throw new UsageError('A line of source holds more than one URL. Put each on its own line.');
    }
    if (/^https?:/i.test(line)) return listUrl(line, context.reporter);
    if (isS3Source(line)) {
      listS3 ??= (await import('./s3/index.js')).s3Lister(options, context);
      return listS3(line);
    }
    // A one-letter scheme is a Windows drive. Only the scheme is shown: the rest may be secret.
    const scheme = /^[^:@?]{2,20}:\/\//.exec(line)?.[0];
    if (!scheme) return mayHoldSecret(line) ? listLocalDiscreetly(local, line) : local.list(line);
    throw new UsageError(
      `A source cannot begin with ${scheme}. It takes s3://, https://, http:// or a local path.`,
    );
  }

  const listings: Listing[] = [];
  for (const line of lines) listings.push(await list(line));
  return listings;
}
