import { Checkbox } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import type { Signers } from '../../signatures/schemas.ts';
import { noSigners, SignersInput } from '../../signatures/web/signers-input.tsx';
import type { AskedField } from '../../templates/schemas.ts';
import { AskedInputs } from '../../templates/web/asked-inputs.tsx';

export interface KitInputValues {
  askedValues: Record<string, string>;
  /** Null for the kit's own. */
  signers: Signers | null;
}

export const blankKitInputs: KitInputValues = { askedValues: {}, signers: null };

interface InputsProps {
  value: KitInputValues;
  onChange: (value: KitInputValues) => void;
}

interface IssueInputsProps extends InputsProps {
  asked: AskedField[];
  isSigned: boolean;
  usualSigners?: Signers | null;
}

export function IssueInputs({ asked, isSigned, usualSigners, value, onChange }: IssueInputsProps): ReactElement {
  const { t } = useTranslation('kits');
  const { askedValues, signers } = value;
  return (
    <>
      <AskedInputs fields={asked} value={askedValues} onChange={(typed) => onChange({ askedValues: typed, signers })} />
      {isSigned && usualSigners && (
        <Checkbox
          label={t('kit.otherSigners')}
          checked={signers !== null}
          onChange={(event) => onChange({ askedValues, signers: event.currentTarget.checked ? usualSigners : null })}
        />
      )}
      {isSigned && (signers || !usualSigners) && (
        <SignersInput value={signers ?? noSigners} onChange={(chosen) => onChange({ askedValues, signers: chosen })} />
      )}
    </>
  );
}

/** What has to be typed to issue a kit: its templates' own fields, and who signs. */
export function KitInputs({ kitId, ...inputs }: InputsProps & { kitId: string }): ReactElement {
  const kit = api.useQuery('get', '/api/v1/kits/{id}', { params: { path: { id: kitId } } });
  return (
    <Loaded query={kit}>
      {({ asked, templates, signers }) => (
        <IssueInputs
          {...inputs}
          asked={asked}
          isSigned={templates.some(({ mode }) => mode === 'sign')}
          usualSigners={signers}
        />
      )}
    </Loaded>
  );
}
