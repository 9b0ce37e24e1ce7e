import { NativeSelect, Text, TextInput } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { checkValues } from '../../../platform/web/form/check-values.ts';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { CpfInput, PhoneInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { type NamedSigner, namedSignerField } from '../schemas.ts';

export const blankSigners = {
  person: { kind: 'person', personId: '' },
  manager: { kind: 'manager' },
  outsider: { kind: 'outsider', name: '', cpf: '', email: '', phone: '' },
} satisfies Record<NamedSigner['kind'], NamedSigner>;

interface FieldsProps<Value> {
  value: Value;
  onChange: (value: NamedSigner) => void;
  /** Its place in the form's values, by which the form names what is missing. */
  path: string;
}

/** Who one signer is. The children go beside the choice of kind. */
export function NamedSignerFields({
  children,
  ...props
}: FieldsProps<NamedSigner> & { children?: ReactNode }): ReactElement {
  const { t } = useTranslation('signatures');
  const { value, onChange } = props;
  const kinds = Object.values(blankSigners);
  return (
    <>
      <FieldRow>
        <NativeSelect
          label={t('input.who')}
          data={kinds.map(({ kind }) => ({ value: kind, label: t(`input.kind.${kind}`) }))}
          value={value.kind}
          onChange={({ currentTarget }) => onChange(kinds.find(({ kind }) => kind === currentTarget.value) ?? value)}
        />
        {children}
      </FieldRow>
      {value.kind === 'person' && <PersonField {...props} value={value.personId} />}
      {value.kind === 'outsider' && <OutsiderFields {...props} value={value} />}
    </>
  );
}

async function findPeople(search: string | undefined): Promise<SearchOption[]> {
  const query = { search: search?.slice(0, 100), limit: 20 };
  const { items } = await bodyOf(client.GET('/api/v1/signer-choices', { params: { query } }));
  return items.map(({ id, name, maskedCpf }) => ({ value: id, label: name, detail: maskedCpf }));
}

function PersonField({ value, onChange, path }: FieldsProps<string>): ReactElement {
  const { t } = useTranslation('signatures');
  const [pickedHere, setPickedHere] = useState<string | null>(null);
  const [givenId, setGivenId] = useState(value);
  if (value && value !== pickedHere && value !== givenId) setGivenId(value);
  const given = api.useQuery(
    'get',
    '/api/v1/signer-choices',
    { params: { query: { id: givenId } } },
    { enabled: givenId !== '' },
  );
  const initialLabel = given.data?.items[0]?.name;
  return (
    <SearchSelect
      key={initialLabel}
      label={t('input.person')}
      required
      data-path={`${path}.personId`}
      find={findPeople}
      initialLabel={initialLabel}
      value={value}
      onChange={(personId) => {
        setPickedHere(personId);
        onChange({ kind: 'person', personId: personId ?? '' });
      }}
    />
  );
}

type Outsider = Extract<NamedSigner, { kind: 'outsider' }>;

function OutsiderFields({ value, onChange, path }: FieldsProps<Outsider>): ReactElement {
  const { t } = useTranslation('signatures');
  const [typing, setTyping] = useState<string | null>(null);
  const { kind, name, cpf, email, phone } = value;
  const checked = checkValues(namedSignerField, { kind, name, cpf, email, phone }, useLanguage());
  const fieldOf = (field: 'name' | 'cpf' | 'email' | 'phone') => ({
    label: t(`input.${field}`),
    value: value[field] ?? '',
    error: !checked.valid && value[field] && typing !== field ? checked.faults[field] : undefined,
    autoComplete: 'off',
    'data-path': `${path}.${field}`,
    onFocus: () => setTyping(field),
    onBlur: () => setTyping(null),
  });
  return (
    <>
      <FieldRow>
        <TextInput
          {...fieldOf('name')}
          required
          onChange={(event) => onChange({ ...value, name: event.currentTarget.value })}
        />
        <CpfInput {...fieldOf('cpf')} required onChange={(typed) => onChange({ ...value, cpf: typed })} />
        <TextInput
          {...fieldOf('email')}
          type="email"
          onChange={(event) => onChange({ ...value, email: event.currentTarget.value })}
        />
        <PhoneInput {...fieldOf('phone')} onChange={(typed) => onChange({ ...value, phone: typed })} />
      </FieldRow>
      <Text fz={13} c="dimmed">
        {t('input.outsiderHint')}
      </Text>
    </>
  );
}
