import { Group, Radio, Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { SearchMultiSelect } from '../../../platform/web/inputs/search-multi-select.tsx';
import type { SearchOption } from '../../../platform/web/inputs/search-select.tsx';
import { type RecipientKind, type Recipients, recipientKinds } from '../schemas.ts';

/** What a form holds. `recipientsOf` turns it into the call's `recipientsField`. */
export interface ChosenRecipients {
  kind: RecipientKind;
  members: SearchOption[];
}

export const noRecipients: ChosenRecipients = { kind: 'contracts', members: [] };

export const recipientsOf = ({ kind, members }: ChosenRecipients): Recipients => ({
  kind,
  ids: members.map(({ value }) => value),
});

/** So many ids still fit in the address of the count. */
const mostGroups = 200;

interface RecipientsInputProps {
  value?: ChosenRecipients;
  onChange: (recipients: ChosenRecipients) => void;
  error?: ReactNode;
}

/** For a form's `recipients`: `<RecipientsInput {...form.getInputProps('recipients')} />`. */
export function RecipientsInput({ value = noRecipients, onChange, error }: RecipientsInputProps): ReactElement {
  const { t } = useTranslation('documents');
  const { kind, members } = value;

  async function find(search: string | undefined): Promise<SearchOption[]> {
    const params = { query: { kind, search } };
    const { items } = await bodyOf(client.GET('/api/v1/document-recipients/options', { params }));
    // Companies often have units of one name, so a unit is never named without its company.
    const isUnit = kind === 'takers' || kind === 'allocations';
    return items.map(({ id, name, detail }) =>
      isUnit ? { value: id, label: `${name} · ${detail}` } : { value: id, label: name, detail },
    );
  }

  return (
    <Stack gap="sm">
      <Radio.Group
        label={t('recipients.sendTo')}
        value={kind}
        onChange={(chosen) => onChange({ kind: recipientKinds.find((one) => one === chosen) ?? kind, members: [] })}
      >
        <Group gap="md" mt={6}>
          {recipientKinds.map((one) => (
            <Radio key={one} value={one} label={t(`recipients.kind.${one}`)} />
          ))}
        </Group>
      </Radio.Group>
      <SearchMultiSelect
        key={kind}
        label={t('recipients.label')}
        placeholder={t(kind === 'contracts' ? 'recipients.searchPeople' : 'recipients.search')}
        data-path="recipients.ids"
        required
        maxValues={kind === 'contracts' ? undefined : mostGroups}
        error={error}
        value={members}
        onChange={(chosen) => onChange({ kind, members: chosen })}
        find={find}
      />
      <Reach recipients={recipientsOf(value)} />
    </Stack>
  );
}

function Reach({ recipients: { kind, ids } }: { recipients: Recipients }): ReactElement {
  const { t } = useTranslation('documents');
  const enabled = kind !== 'contracts' && ids.length > 0;
  const params = { query: { kind, ids: enabled ? ids.join(',') : '' } };
  const { data, error } = api.useQuery('get', '/api/v1/document-recipients', { params }, { enabled });
  if (error) return <ProblemNotice error={error} />;
  const count = enabled ? data?.contracts : ids.length;
  return (
    <Text role="status" size="sm" fw={560} c="var(--accent-ink)" bg="var(--accent-wash)" px="sm" py="xs" bdrs="md">
      <IconUsers size={16} style={{ verticalAlign: '-0.2em', marginInlineEnd: 8 }} aria-hidden />
      {count === undefined ? t('recipients.counting') : t('recipients.reach', { count })}
    </Text>
  );
}
