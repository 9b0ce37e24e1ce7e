import { Group, Radio, Select, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { noRecipients, RecipientsInput, recipientsOf } from '../../documents/web/recipients-input.tsx';
import { kitLinks } from '../links.ts';
import { issueInput, kitCategories } from '../schemas.ts';
import { type Checked, CheckResult } from './check-result.tsx';
import { blankKitInputs, IssueInputs, KitInputs, type KitInputValues } from './kit-inputs.tsx';
import { KitSelect } from './kit-select.tsx';
import { noTemplate, TemplateRow, useTemplateOptions } from './template-row.tsx';

/** The call takes a kit or a template; the form asks for a kit until a template is chosen in its place. */
const formSchema = issueInput.refine(({ kitId, template }) => template || kitId, { path: ['kitId'] });

export default function NewIssueScreen(): ReactElement {
  const { t } = useTranslation('kits');
  const area = useArea();
  const [params] = useSearchParams();
  const cameFrom = kitCategories.find((one) => one === params.category);
  const checking = useDialog<Checked>();
  const options = useTemplateOptions().filter(({ can }) => can.issue);
  const form = useZodForm({
    schema: formSchema,
    initialValues: {
      what: 'kit',
      kitId: params.kitId ?? null,
      template: noTemplate,
      category: cameFrom ?? 'other',
      recipients: noRecipients,
      papersDueOn: '',
      ...blankKitInputs,
    },
    prepare: ({ what, kitId, template, category, recipients, papersDueOn, askedValues, signers }) => ({
      recipients: recipientsOf(recipients),
      askedValues,
      ...(what === 'kit'
        ? { kitId, papersDueOn, signers }
        : { template: { ...template, category }, signers: template.mode === 'sign' ? signers : null }),
    }),
    onSubmit: async (body) => checking.open({ body, check: await bodyOf(client.POST('/api/v1/kit-checks', { body })) }),
  });
  const { what, kitId, template, askedValues, signers } = form.values;
  const isKit = what === 'kit';
  const kit = api.useQuery(
    'get',
    '/api/v1/kits/{id}',
    { params: { path: { id: kitId ?? '' } } },
    { enabled: kitId !== null },
  ).data;
  const inputs = { value: { askedValues, signers }, onChange: (values: KitInputValues) => form.setValues(values) };
  const back = cameFrom
    ? { to: kitLinks.category(area, cameFrom), label: t(`heading.${cameFrom}`) }
    : { to: kitLinks.menu(area), label: t('title') };

  return (
    <Page title={t('issue.title')} description={t('issue.description')} back={back} width="narrow">
      <Form form={form}>
        <Section>
          <Radio.Group label={t('issue.what')} {...form.getInputProps('what')}>
            <Group mt={6}>
              <Radio value="kit" label={t('issue.aKit')} />
              <Radio value="template" label={t('issue.aTemplate')} />
            </Group>
          </Radio.Group>
          {isKit ? (
            <>
              <KitSelect
                category={cameFrom}
                description={kit?.templates.map(({ name }) => name).join(', ')}
                required
                {...form.getInputProps('kitId')}
                onChange={(chosen) => form.setValues({ kitId: chosen, papersDueOn: '', ...blankKitInputs })}
              />
              {kitId && <KitInputs kitId={kitId} {...inputs} />}
              {kit && kit.papers.length > 0 && (
                <DayInput
                  label={t('field.papersDueOn')}
                  description={kit.papers.map(({ name }) => name).join(', ')}
                  {...form.getInputProps('papersDueOn')}
                />
              )}
            </>
          ) : (
            <>
              <TemplateRow
                options={options}
                path="template"
                value={template}
                onChange={(chosen) => form.setFieldValue('template', chosen)}
              />
              <Select
                label={t('field.category')}
                data={kitCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
                allowDeselect={false}
                {...form.getInputProps('category')}
              />
              <IssueInputs
                asked={options.find(({ id }) => id === template.templateId)?.asked ?? []}
                isSigned={template.mode === 'sign'}
                {...inputs}
              />
            </>
          )}
        </Section>
        <Section>
          <RecipientsInput {...form.getInputProps('recipients')} />
          <Text size="sm" c="dimmed">
            {t('issue.formerHint')}
          </Text>
        </Section>
        <FormActions form={form} submitLabel={t('issue.check')} />
      </Form>
      <Dialog dialog={checking} title={t('issue.checked')} size="lg">
        {checking.subject && <CheckResult {...checking.subject} onBack={checking.close} />}
      </Dialog>
    </Page>
  );
}
