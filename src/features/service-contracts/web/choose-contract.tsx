import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { AddendumForm } from './addendum-form.tsx';
import { useWords } from './words.ts';

function AddendumTo({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const query = api.useQuery('get', '/api/v1/service-contracts/{id}', { params: { path: { id } } });
  return <Loaded query={query}>{(contract) => <AddendumForm contract={contract} onDone={onDone} />}</Loaded>;
}

/** An addendum begun from the list of all of them, where the contract is not yet known. */
export function ChooseContract({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { whose, period } = useWords();
  const [id, setId] = useState<string | null>(null);

  async function find(search: string | undefined): Promise<SearchOption[]> {
    const query = { limit: 20, ...(search && { search: search.slice(0, 100) }) };
    const { items } = await bodyOf(client.GET('/api/v1/service-contracts', { params: { query } }));
    return items.map((contract) => ({
      value: contract.id,
      label: whose({ ...contract, contract }),
      detail: period(contract),
    }));
  }

  return (
    <>
      <SearchSelect
        label={t('contract')}
        placeholder={t('searchHint')}
        required
        find={find}
        value={id}
        onChange={setId}
      />
      {id && <AddendumTo key={id} id={id} onDone={onDone} />}
    </>
  );
}
