import type { ActorContext } from '../../../platform/server/context.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { inEach, say, type Text } from '../../../rules/language.ts';
import { downloads } from '../../deliveries/server/index.ts';
import type { ArchiveSummary } from '../../downloads/schemas.ts';
import { type ArchiveKind, requestArchive } from '../../downloads/server/index.ts';
import { words } from '../locales/server.ts';
import type { Sources } from './sources.ts';

/** Queues the build with the permissions that decide its contents. It counts as one download. */
export async function orderBundle<Request extends { volumeMegabytes?: number | undefined }>(
  context: ActorContext,
  kind: ArchiveKind<Request>,
  request: Request,
  name: Text,
  { allowed }: Sources,
): Promise<ArchiveSummary> {
  const size = request.volumeMegabytes;
  const title = inEach((language) =>
    size
      ? `${name[language]} · ${say(words.inVolumes, language, { size: size.toLocaleString(language) })}`
      : name[language],
  );
  await spend(context, downloads, context.actor.personId);
  const permissions = allowed.flatMap(({ permissions: of }) => (Array.isArray(of) ? of : of(context)));
  return requestArchive(context, kind, { request, title, format: 'zip', permissions });
}
