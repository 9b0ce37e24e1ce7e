import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { addMonths, dayOf, isPeriod } from '../../../rules/calendar.ts';
import { ArchiveList } from '../../downloads/web/archive-list.tsx';
import { takerPackInput } from '../schemas.ts';
import { Checklist } from './checklist.tsx';
import { Contents } from './contents.tsx';
import { LayoutFields, usualLayout, withLayout } from './layout-fields.tsx';

export default function TakerPackScreen(): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const toBundles = usePermission('evidence-bundles.create') && (
    <Button component={Link} to="/rh/dossies" variant="default">
      {t('staff.title')}
    </Button>
  );
  return (
    <Page title={t('pack.title')} description={t('pack.description')} actions={toBundles}>
      <Section title={t('pack.new')} description={t('pack.takerHint')}>
        <PackForm />
      </Section>
      <ArchiveList
        path="/api/v1/taker-packs"
        empty={t('pack.empty')}
        describeMissing={(count) => t('list.broken', { count })}
      />
    </Page>
  );
}

async function findTakers(search: string | undefined): Promise<SearchOption[]> {
  const query = search ? { search } : {};
  const { items } = await bodyOf(client.GET('/api/v1/taker-packs/takers', { params: { query } }));
  return items.map(({ id, name, companyName }) => ({ value: id, label: name, detail: companyName }));
}

function PackForm(): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const lastMonth = addMonths(dayOf(new Date()).slice(0, 7), -1);
  const form = useZodForm({
    schema: takerPackInput,
    initialValues: { takerId: null as string | null, period: lastMonth, ...usualLayout },
    prepare: withLayout,
    onSubmit: async (body) => {
      await client.POST('/api/v1/taker-packs', { body });
      showSuccess(t('form.requested'));
    },
  });
  const { takerId, period } = form.values;
  const enabled = takerId !== null && isPeriod(period);
  const params = { query: { takerId: takerId ?? '', period } };
  const checklist = api.useQuery('get', '/api/v1/taker-packs/checklist', { params }, { enabled });
  return (
    <Form form={form}>
      <FieldRow>
        <SearchSelect {...form.getInputProps('takerId')} label={t('pack.taker')} find={findTakers} required />
        <MonthInput label={t('pack.period')} required {...form.getInputProps('period')} />
      </FieldRow>
      {enabled && (
        <Loaded query={checklist}>
          {({ contracts }) => <Checklist key={takerId + period} contracts={contracts} />}
        </Loaded>
      )}
      <LayoutFields form={form} />
      <Notice tone="info" title={t('pack.thirdParty')}>
        {t('pack.holds')}
      </Notice>
      <Contents contents={checklist.data} />
      <FormActions form={form} submitLabel={t('pack.submit')} />
    </Form>
  );
}
