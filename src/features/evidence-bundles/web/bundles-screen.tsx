import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { ArchiveList } from '../../downloads/web/archive-list.tsx';
import { bundleInput } from '../schemas.ts';
import { Contents } from './contents.tsx';
import { LayoutFields, usualLayout, withLayout } from './layout-fields.tsx';
import { PeriodFields } from './period-fields.tsx';

export default function BundlesScreen(): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const [{ workerId }] = useSearchParams();
  const toPacks = usePermission('taker-packs.create') && (
    <Button component={Link} to="/rh/pacote-tomador" variant="default">
      {t('pack.title')}
    </Button>
  );
  return (
    <Page title={t('staff.title')} description={t('staff.description')} actions={toPacks}>
      <Section title={t('form.title')} description={t('staff.marked')}>
        {workerId ? <FormFor workerId={workerId} /> : <BundleForm />}
      </Section>
      <ArchiveList
        path="/api/v1/evidence-bundles"
        empty={t('list.empty')}
        describeMissing={(count) => t('list.broken', { count })}
      />
    </Page>
  );
}

function FormFor({ workerId }: { workerId: string }): ReactElement {
  const worker = api.useQuery('get', '/api/v1/workers/{id}', { params: { path: { id: workerId } } });
  return <Loaded query={worker}>{(found) => <BundleForm key={found.id} worker={found} />}</Loaded>;
}

/** Former workers too: it is mostly for them that proof is wanted. */
async function findWorkers(search: string | undefined): Promise<SearchOption[]> {
  const query = { limit: 20, ...(search && { search }) };
  const { items } = await bodyOf(client.GET('/api/v1/workers', { params: { query } }));
  return items.map(({ id, name, cpf }) => ({ value: id, label: name, detail: formatCpf(cpf) }));
}

function BundleForm({ worker }: { worker?: { id: string; name: string } }): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const contents = api.useQuery('get', '/api/v1/evidence-bundles/contents');
  const form = useZodForm({
    schema: bundleInput,
    initialValues: { workerId: worker?.id ?? null, from: '', to: '', ...usualLayout },
    prepare: withLayout,
    onSubmit: async (body) => {
      await client.POST('/api/v1/evidence-bundles', { body });
      showSuccess(t('form.requested'));
    },
  });
  return (
    <Form form={form}>
      <SearchSelect
        {...form.getInputProps('workerId')}
        label={t('staff.worker')}
        placeholder={t('staff.workerHint')}
        find={findWorkers}
        initialLabel={worker?.name}
        required
      />
      <PeriodFields form={form} />
      <LayoutFields form={form} />
      <Contents contents={contents.data} />
      <FormActions form={form} submitLabel={t('form.submit')} />
    </Form>
  );
}
