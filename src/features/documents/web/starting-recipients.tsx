import type { ReactElement } from 'react';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { type ChosenRecipients, noRecipients } from './recipients-input.tsx';

interface StartingRecipientsProps {
  children: (recipients: ChosenRecipients) => ReactElement;
}

/** Whom a form starts with: the worker that the address names in `?workerId=`, under a contract in force if they have one. */
export function StartingRecipients({ children }: StartingRecipientsProps): ReactElement {
  const [{ workerId }] = useSearchParams();
  const params = { query: { kind: 'contracts', workerId } } as const;
  const query = api.useQuery('get', '/api/v1/document-recipients/options', { params }, { enabled: Boolean(workerId) });
  if (!workerId) return children(noRecipients);
  return (
    <Loaded query={query}>
      {({ items }) => {
        const members = items.slice(0, 1).map(({ id, name, detail }) => ({ value: id, label: name, detail }));
        return children({ kind: 'contracts', members });
      }}
    </Loaded>
  );
}
